import { MIB } from '../../limits'
import { exact, type Draft } from './draft'
import { damaged, type Lines } from './lines'

const [DOLLAR, DOT, ZERO, NINE, A, X, B, O] = [...'$.09AXbo'].map((char) => char.charCodeAt(0))

/** Decodes run-length data, which may break between any two characters. */
export class RunDecoder {
  x: number
  /** The length of the longest row so far. */
  width = 0
  /** The count so far, or -1 if there is none. */
  private count = -1
  /** The letter before a state above 24, or 0. */
  #prefix = 0

  /** `prefixes` are the letters that add 24, 48, … to a state. */
  constructor(
    private readonly draft: Draft,
    private readonly prefixes: string,
    private readonly left = 0,
    public y = 0,
  ) {
    this.x = left
  }

  /** Takes the current line's data. Its characters have been checked. */
  feed(data: string, lines: Lines): void {
    for (let start = 0; start < data.length; start += MIB) {
      lines.report(start)
      const end = Math.min(data.length, start + MIB)
      for (let index = start; index < end; index++) this.#take(data.charCodeAt(index))
    }
  }

  finish(): void {
    if (this.#prefix) this.#settlePrefix()
    if (this.count >= 0)
      this.draft.warn('cut-short', 'The data ends in a count, so it may be cut short.')
  }

  #take(code: number): void {
    if (code <= 32 || code > 126) return
    if (code >= A && code <= X) {
      const high = this.#prefix && this.prefixes.indexOf(String.fromCharCode(this.#prefix)) + 1
      this.#prefix = 0
      return this.#run(this.draft.state(24 * high + code - A + 1))
    }
    if (this.#prefix) this.#settlePrefix()
    if (code >= ZERO && code <= NINE) this.count = 10 * Math.max(0, this.count) + (code - ZERO)
    else if (code === O) this.#run(1)
    else if (code === DOT || (code === B && this.prefixes[0] !== 'a')) this.#run(0)
    else if (code === DOLLAR) {
      this.y = exact(this.y + this.#takeCount())
      this.x = this.left
    } else if (this.prefixes.includes(String.fromCharCode(code))) this.#prefix = code
    else this.#run(1)
  }

  /** With no state after them, x and y are live cells. */
  #settlePrefix(): void {
    const letter = String.fromCharCode(this.#prefix)
    if (letter < 'x') damaged(`The prefix "${letter}" needs a state from A to X after it.`)
    this.#prefix = 0
    this.#run(1)
  }

  #run(state: number): void {
    const length = this.#takeCount()
    if (state) this.draft.cells.run(this.x, this.y, length, state)
    this.x = exact(this.x + length)
    this.width = Math.max(this.width, this.x - this.left)
  }

  #takeCount(): number {
    const { count } = this
    this.count = -1
    if (count === 0) this.draft.warn('guessed', 'A count of 0 is read as no cells.')
    return count < 0 ? 1 : exact(count)
  }
}
