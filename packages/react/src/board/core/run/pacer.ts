import { clamp } from '../camera/camera'

/** A backlog longer than this is a stall, and is dropped so that the run never bursts. */
const MAX_BACKLOG_SECONDS = 0.25
/** The most generations asked of one frame. At this rate the generation limit is days away. */
const MAX_STRIDE = 2 ** 30

/** Turns time into generations. It counts from the clock and not by ticks, and so never drifts. */
export class Pacer {
  #owed = 0

  constructor(private lastTime: number) {}

  /** How many generations to do now. */
  due(time: number, speed: number): number {
    const earned = ((time - this.lastTime) * speed) / 1000
    this.lastTime = time
    if (speed === Infinity) return MAX_STRIDE
    this.#owed += earned
    if (this.#owed > 2 + speed * MAX_BACKLOG_SECONDS) this.#owed = Math.max(1, speed / 60)
    const whole = clamp(Math.floor(this.#owed + 1e-9), 0, MAX_STRIDE)
    // HashLife is much faster when its strides are powers of two. The rest is carried over.
    return whole > 1024 ? 2 ** (31 - Math.clz32(whole)) : whole
  }

  paid(generations: number): void {
    this.#owed = Math.max(0, this.#owed - generations)
  }

  msUntilDue(speed: number): number {
    return (1000 * (1 - this.#owed)) / speed
  }
}
