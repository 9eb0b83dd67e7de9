import type { Pattern } from '@engine/pattern'
import type { Point } from '@engine/topology'
import type { Size } from '../board/core/camera/camera'
import type { Corners } from '../input/corners'
import { createColorProbe, type ColorProbe } from '../render/colorProbe'
import { toLifeError } from '../runner/toLifeError'
import { Picture } from './picture'
import { BackdropRun, type Stage, type Start } from './run'
import { LIFE, READERS, USUAL_LOOK, USUAL_SPEED, type BackdropOptions } from './settings'

/** Fades are smooth enough at 30 frames a second, for half the battery. */
const SHORTEST_FRAME_MS = 28
/** After a stall, it carries on and does not catch up. */
const LONGEST_FRAME_MS = 100
/** How quickly a cell takes its new strength, as a multiple of the speed. */
const EASING = 1.3

/** Keeps a canvas alive as its options say, with no React. */
export class Backdrop {
  readonly #probe: ColorProbe
  readonly #stage: Stage
  #options: BackdropOptions = {}
  #look = USUAL_LOOK
  #speed = USUAL_SPEED
  #parsed?: { text: string; pattern?: Pattern; waiting?: boolean }
  #start?: Start & { key: string }
  #run?: BackdropRun
  #size?: Size
  #awake = false
  #request = 0

  constructor(
    context: CanvasRenderingContext2D,
    parent: Element,
    corners: Corners,
    private readonly readText: (text: string) => Promise<Pattern>,
  ) {
    const { canvas } = context
    this.#probe = createColorProbe(canvas, () => this.repaint())
    this.#stage = { canvas, parent, corners, picture: new Picture(context, this.#probe) }
  }

  update(options: BackdropOptions): void {
    this.#options = options
    this.#look = this.#read(READERS.look, options.look) ?? USUAL_LOOK
    this.#speed = this.#read(READERS.speed, options.speed) ?? USUAL_SPEED
    this.#followStart()
    this.#followClock()
    if (!this.#request) this.refresh()
  }

  /** Resizing blanks a canvas, so it is drawn again at once. */
  resize(size: Size, devicePixels: Size): void {
    this.#size = size
    Object.assign(this.#stage.canvas, devicePixels)
    if (this.#run) this.#run.resize(size)
    else this.#begin()
    this.repaint()
  }

  /** It moves only while it is seen, by someone who accepts motion. */
  setAwake(awake: boolean): void {
    this.#awake = awake
    this.#followClock()
  }

  wake(from: Point, to: Point): void {
    if (this.#request) this.#run?.wake(from, to)
  }

  /** Takes another look at the page's text. */
  refresh(): void {
    this.#run?.hush()
    this.#draw(1)
  }

  repaint(): void {
    this.#probe.forget()
    this.#draw(1)
  }

  dispose(): void {
    this.#options = {}
    this.#run = this.#size = undefined
    this.setAwake(false)
    this.#probe.remove()
  }

  #followStart(): void {
    const { text, pattern: source, rule, cellSize: size } = this.#options
    const pattern = typeof source === 'string' ? this.#parse(source) : source
    if (typeof source === 'string' && this.#parsed?.waiting) return
    const start = {
      table: this.#read(READERS.rule, rule ?? pattern?.rule) ?? READERS.rule(LIFE),
      text: `${text ?? ''}`.trim(),
      pattern: this.#read(READERS.pattern, pattern),
      cellSize: this.#read(READERS.cellSize, size),
    }
    // Only new content starts a new run, since a pattern may be a new object at every render.
    const key = JSON.stringify(start)
    if (key === this.#start?.key) return
    this.#start = { ...start, key }
    this.#begin()
  }

  /** The text's pattern, once the reader has arrived. */
  #parse(text: string): Pattern | undefined {
    if (this.#parsed?.text === text) return this.#parsed.pattern
    const asked = (this.#parsed = { text, waiting: true })
    this.readText(text)
      .catch((error) => this.#report(error))
      .then((pattern) => {
        if (this.#parsed !== asked) return
        this.#parsed = { text, pattern }
        this.update(this.#options)
      })
  }

  #begin(): void {
    if (this.#start && this.#size) this.#run = new BackdropRun(this.#stage, this.#start, this.#size)
  }

  #followClock(): void {
    if (!this.#awake || this.#options.running === false || !this.#speed) {
      cancelAnimationFrame(this.#request)
      this.#request = 0
      return
    }
    let last = performance.now()
    const tick = (now: number): void => {
      this.#request = requestAnimationFrame(tick)
      if (now - last < SHORTEST_FRAME_MS) return
      const seconds = Math.min(LONGEST_FRAME_MS, now - last) / 1000
      last = now
      this.#run?.advance(seconds, this.#speed)
      this.#draw(1 - Math.exp(-seconds * EASING * Math.max(4, this.#speed)))
    }
    this.#request ||= requestAnimationFrame(tick)
  }

  #draw(easing: number): void {
    try {
      this.#run?.draw(this.#look, easing)
    } catch (error) {
      this.#report(error)
      this.#run?.draw((this.#look = { ...this.#look, color: undefined }), easing)
    }
  }

  #read<Given, Value>(reader: (given: Given) => Value, given?: Given): Value | undefined {
    try {
      return given === undefined || given === null ? undefined : reader(given)
    } catch (error) {
      return this.#report(error)
    }
  }

  #report(cause: unknown): undefined {
    this.#options.onError?.(toLifeError(cause))
  }
}
