import type { Point } from '@engine/topology'
import { OLDEST, type FrameRequest } from '../../runner/frame'
import type { Host } from '../options/host'
import { hasOwnColors } from '../store/ownColors'
import type { BoardState, Camera, Store } from '../store/state'
import { constrain, pan, viewportFor, type Pane, type Size } from './camera'
import { overview, showing, type Home } from './framing'

/** The view that a board assumes until it has been measured. */
export const UNMEASURED: Size = { width: 640, height: 640 }

/** How many generations back each colour mode looks. */
const DEPTHS = { mono: 0, change: 1, age: OLDEST }

/** What a view is of. A change gives its own, before the store has it. */
type Subject = Pick<
  BoardState,
  'grid' | 'tube' | 'lattice' | 'stateInfo' | 'bounds' | 'fills' | 'cellSize'
>

/** The window on the cells: how large it is, and what it keeps in sight. */
export class View {
  measured: Size | null = null
  /** What the camera shows, and goes on showing through a resize, until someone moves it. */
  home: Home | null = 'overview'
  /** How many generations back the look's trails go. */
  trail = 0
  /** The pixel of the view that is at a point of the window, once the board is on a canvas. */
  pixelAt?: (clientX: number, clientY: number) => Point
  /** Fetches what a canvas needs for editing by hand. */
  preloadTools?: () => void
  /** Whether the camera is on its way home. */
  gliding = false

  constructor(
    private readonly store: Store,
    private readonly host: Host,
  ) {}

  get size(): Pane {
    return this.#pane(this.store.getState())
  }

  #pane({ lattice }: Pick<Subject, 'lattice'>): Pane {
    return { ...(this.measured ?? UNMEASURED), lattice }
  }

  /** What a frame must hold. Zoomed out, every colour mode shades by density, but states keep colours of their own. */
  request(
    camera = this.store.getState().camera,
    subject: Subject = this.store.getState(),
  ): FrameRequest {
    const viewport = viewportFor(camera, this.#pane(subject), subject.grid)
    if (hasOwnColors(subject)) viewport.states = true
    const depth = Math.max(this.trail, DEPTHS[this.store.getState().colorMode])
    return { viewport, depth: viewport.level ? 0 : depth }
  }

  cameraAt(home: Home, subject: Subject): Camera {
    const stretches = subject.grid && !subject.fills && this.host.options.cellSize === undefined
    const maxZoom = stretches ? Infinity : subject.cellSize
    const frame = (size: Pane): Camera =>
      home === 'overview' ? overview(subject, size, maxZoom) : showing(home, size)
    // A filling board belongs under whatever covers the view.
    const fillsView = subject.fills && home === 'overview'
    const size = this.#pane(subject)
    return constrain(fillsView ? frame(size) : this.uncovered(frame, undefined, size), subject.grid)
  }

  /** Frames cells in the part of the view that nothing covers. */
  uncovered(
    frame: (size: Pane, from: Camera) => Camera,
    camera = this.store.getState().camera,
    whole = this.size,
  ): Camera {
    const { top = 0, right = 0, bottom = 0, left = 0 } = this.host.options.viewPadding ?? {}
    const size = {
      ...whole,
      width: whole.width - left - right,
      height: whole.height - top - bottom,
    }
    if (!(size.width > 0 && size.height > 0)) return frame(whole, camera)
    const [dx, dy] = [(left - right) / 2, (top - bottom) / 2]
    return pan(frame(size, pan(camera, -dx, -dy, whole.lattice)), dx, dy, whole.lattice)
  }

  /** Frames the camera's subject again. A pattern on the plane has moved on, and so is left. */
  reframe(): void {
    const { home } = this
    const state = this.store.getState()
    if (home && !this.gliding && (state.grid || home !== 'overview'))
      this.store.setState({ camera: this.cameraAt(home, state) })
  }
}
