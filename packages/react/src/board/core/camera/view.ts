import type { Point } from '@engine/topology'
import { OLDEST, type FrameRequest } from '../../../runner/frame'
import type { Host } from '../options/host'
import { hasOwnColors } from '../store/selectors'
import type { BoardState, Camera } from '../store/state'
import type { Store } from '../store/store'
import { constrain, pan, UNMEASURED, viewportFor, type Pane, type Size } from './camera'
import { overview, showing, type Home } from './framing'

/** How many generations back each colour mode looks. */
const DEPTHS = { mono: 0, change: 1, age: OLDEST }

/** What a view is of. A commit passes its own, before the store has it. */
type Subject = Pick<
  BoardState,
  'grid' | 'tube' | 'geometry' | 'stateInfo' | 'bounds' | 'fills' | 'cellSize'
>

/** Finds the pixel of a canvas that is at a point of the window. */
export type Locator = (clientX: number, clientY: number) => Point

/** The window on the cells: how large it is, where it is on the page, and what a frame must hold to fill it. */
export class View {
  #measured: Size | null = null
  #cover?: (size: Pane) => Pane
  readonly #locators = new Set<Locator>()
  readonly #trails = new Map<object, number>()

  constructor(
    private readonly store: Store,
    private readonly host: Host,
    private readonly requestFrame: () => void,
  ) {}

  /** The element's size, once that is known. */
  get measured(): Size | null {
    return this.#measured
  }

  measure(size: Size): void {
    this.#measured = size
  }

  get size(): Pane {
    return this.#pane(this.store.getState())
  }

  /** Says where a canvas is on the page. Returns a function that forgets it. */
  addCanvas(locator: Locator): () => void {
    this.#locators.add(locator)
    return () => void this.#locators.delete(locator)
  }

  /** The pixel at a point of the window, on the latest canvas to show the board. */
  pixelAt(clientX: number, clientY: number): Point | undefined {
    return [...this.#locators].at(-1)?.(clientX, clientY)
  }

  /** Says for how many generations a renderer draws trails. */
  setTrail(renderer: object, trail: number): void {
    if (trail === (this.#trails.get(renderer) ?? 0)) return
    if (trail) this.#trails.set(renderer, trail)
    else this.#trails.delete(renderer)
    this.requestFrame()
  }

  /** Says how much of the board a turned view can show. */
  setCover(cover?: (size: Pane) => Pane): void {
    this.#cover = cover
    this.requestFrame()
  }

  /** What a frame must hold. Zoomed out, it needs no past, as every colour mode then shades by density. */
  request(
    camera = this.store.getState().camera,
    subject: Subject = this.store.getState(),
  ): FrameRequest {
    const pane = this.#pane(subject)
    const viewport = viewportFor(camera, this.#cover?.(pane) ?? pane, subject.grid)
    if (hasOwnColors(subject)) viewport.states = true
    const depth = Math.max(...this.#trails.values(), DEPTHS[this.store.getState().colorMode])
    return { viewport, depth: viewport.level ? 0 : depth }
  }

  cameraAt(home: Home, subject: Subject): Camera {
    const stretches = subject.grid && !subject.fills && this.host.options.cellSize === undefined
    const maxZoom = stretches ? Infinity : subject.cellSize
    const frame = (size: Pane): Camera =>
      home === 'overview' ? overview(subject, size, maxZoom) : showing(home, size)
    // A filling board takes the whole element, even the part that a panel covers.
    const fillsView = subject.fills && home === 'overview'
    const size = this.#pane(subject)
    return constrain(fillsView ? frame(size) : this.uncovered(frame, undefined, size), subject.grid)
  }

  /** Frames cells in the part of the view that `viewPadding` leaves. */
  uncovered(
    frame: (size: Pane, from: Camera) => Camera,
    camera = this.store.getState().camera,
    whole = this.size,
  ): Camera {
    const { size, dx, dy } = this.clearing(whole)
    return pan(frame(size, pan(camera, -dx, -dy, whole.lattice)), dx, dy, whole.lattice)
  }

  /** The part of the view that `viewPadding` leaves, and how far its middle is from the view's. */
  clearing(whole = this.size): { size: Pane; dx: number; dy: number } {
    const { top = 0, right = 0, bottom = 0, left = 0 } = this.host.options.viewPadding ?? {}
    const size = {
      ...whole,
      width: whole.width - left - right,
      height: whole.height - top - bottom,
    }
    return size.width > 0 && size.height > 0
      ? { size, dx: (left - right) / 2, dy: (top - bottom) / 2 }
      : { size: whole, dx: 0, dy: 0 }
  }

  #pane({ geometry }: Subject): Pane {
    return { ...(this.#measured ?? UNMEASURED), lattice: geometry }
  }
}
