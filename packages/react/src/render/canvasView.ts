import type { Parts } from '../board/playback/parts'
import type { BoardState } from '../board/store/state'
import { Bitmap } from './bitmap'
import type { Size } from '../board/camera/camera'
import { drawCells } from './drawCells'
import { drawMarks, type Sketch } from './drawMarks'
import { Pen } from './pen'
import { ThemeProbe, type Theme } from './theme'

const SHOWN: (keyof BoardState)[] = [
  'cellAt',
  'camera',
  'colorMode',
  'palette',
  'cursor',
  'brush',
  'tool',
  'selection',
  'inspection',
  'inspecting',
]

/** Keeps a canvas in step with a board's store, outside React. Changes merge into one redraw a frame. */
export class CanvasView {
  readonly #bitmap = new Bitmap()
  readonly #probe: ThemeProbe
  readonly #unsubscribe: () => void
  #size: Size | null = null
  #sketch: Sketch = {}
  #painted?: { state: BoardState; theme: Theme }
  #request = 0

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly parts: Pick<Parts, 'store' | 'screen'>,
    private onFirstDraw: (() => void) | null,
  ) {
    this.#probe = new ThemeProbe(canvas, () => this.#invalidate())
    this.#unsubscribe = parts.store.subscribe((now, before) => {
      if (SHOWN.some((key) => now[key] !== before[key])) this.#invalidate()
    })
  }

  /** Resizing blanks a canvas, so it is drawn again at once. */
  resize(size: Size, devicePixels: Size): void {
    this.#size = size
    this.canvas.width = devicePixels.width
    this.canvas.height = devicePixels.height
    this.#probe.forget()
    this.#draw()
  }

  setSketch(sketch: Sketch): void {
    this.#sketch = sketch
    this.#invalidate()
  }

  dispose(): void {
    this.#unsubscribe()
    this.#probe.remove()
    cancelAnimationFrame(this.#request)
    this.#size = null
  }

  #invalidate(): void {
    if (!this.#size) return
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0
      this.#draw()
    })
  }

  #draw(): void {
    const [size, bitmap, painted] = [this.#size, this.#bitmap, this.#painted]
    const [{ frame }, state] = [this.parts.screen, this.parts.store.getState()]
    const context = frame && size && this.canvas.getContext('2d')
    if (!context) return
    const theme = this.#probe.read(state.palette)
    const { cellAt, colorMode, states } = state
    if (
      cellAt !== painted?.state.cellAt ||
      colorMode !== painted.state.colorMode ||
      theme !== painted.theme
    ) {
      bitmap.paint(frame, { theme, colorMode, states, zoomedOut: frame.viewport.level > 0 })
      this.#painted = { state, theme }
    }
    const pen = new Pen(context, state.camera, size)
    drawCells(pen, { picture: bitmap.canvas, viewport: frame.viewport }, state, size, theme)
    drawMarks(pen, state, this.#sketch, theme)
    this.onFirstDraw?.()
    this.onFirstDraw = null
  }
}
