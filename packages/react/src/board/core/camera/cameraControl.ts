import { LifeError } from '@engine/errors'
import { checkPositive } from '@engine/limits'
import type { Pattern } from '@engine/pattern'
import { checkRegion, type Rect } from '@engine/topology'
import type { Host } from '../options/host'
import type { BoardState, Camera } from '../store/state'
import type { Store } from '../store/store'
import { constrain } from './camera'
import { between, keepingInView, overview, type Home } from './framing'
import { prefersStillness } from './stillness'
import type { View } from './view'

const MAX_FIT_ZOOM = 24

/** A camera, and what it was meant to show. */
interface Shot {
  camera: Camera
  home: Home | null
}

/** Moves the camera, and remembers what it is meant to show. */
export class CameraControl {
  #home: Home | null = 'overview'
  /** When the glide under way began. */
  #glide?: { began: number }
  /** Where following last put the camera, and the zoom that it began with. */
  #followed?: { camera: Camera; maxZoom: number }
  /** What was in view as each run left its start. */
  readonly #startingViews = new WeakMap<Pattern, Shot>()

  constructor(
    private readonly store: Store,
    private readonly host: Host,
    private readonly view: View,
    private readonly requestFrame: () => void,
  ) {
    store.subscribe((now, { runStart, generation, timeline, camera }) => {
      if (generation === timeline.start && now.generation !== generation)
        this.#startingViews.set(runStart, { camera, home: this.#home })
    })
  }

  /** What the camera shows, and goes on showing through a resize. It is null once someone has moved it. */
  get home(): Home | null {
    return this.#home
  }

  /** Any glide to another home ends. */
  setHome(home: Home | null): void {
    if (home !== this.#home) this.#glide = undefined
    this.#home = home
  }

  get gliding(): boolean {
    return this.#glide !== undefined
  }

  set(changes: Partial<Camera>): void {
    const { camera } = this.store.getState()
    const { x = camera.x, y = camera.y, zoom = camera.zoom } = changes
    checkPositive('zoom', zoom)
    if (!Number.isFinite(x + y))
      throw new LifeError('bad-argument', `The camera cannot go to ${x}, ${y}.`)
    this.setHome(null)
    this.#move({ x, y, zoom })
  }

  fit(wanted?: Rect, duration = 0): void {
    const region = wanted && checkRegion(wanted)
    if (duration) checkPositive('duration', duration)
    this.setHome(region ?? 'overview')
    const glides = duration && this.view.measured && !prefersStillness()
    const glide = (this.#glide = glides ? { began: performance.now() } : undefined)
    if (!glide) return this.#move(this.#fitting(region))

    const from = this.store.getState().camera
    const tick = (): void => {
      if (glide !== this.#glide) return
      // The end is found anew each frame, as the view may change size on the way.
      const [share, to] = [(performance.now() - glide.began) / duration, this.#fitting(region)]
      if (share < 1 && !this.host.disposed) requestAnimationFrame(tick)
      else this.#glide = undefined
      this.#move(share < 1 ? between(from, to, share) : to)
    }
    requestAnimationFrame(tick)
  }

  /** Frames the home again. A pattern on the plane has moved since it was framed, so there the camera stays. */
  reframe(): void {
    const [home, state] = [this.#home, this.store.getState()]
    if (home && !this.gliding && (state.grid || home !== 'overview'))
      this.#move(this.view.cameraAt(home, state))
  }

  /** What was in view as a run left its start, if it has. */
  startingView(runStart: Pattern): Shot | undefined {
    return this.#startingViews.get(runStart)
  }

  /** The camera that keeps the cells in view. As they shrink, it zooms back in. */
  following(bounds: Rect, { camera: from, grid, cellSize }: BoardState): Camera {
    const maxZoom =
      from === this.#followed?.camera
        ? this.#followed.maxZoom
        : Math.max(from.zoom, this.#home === 'overview' ? cellSize : 0)
    const camera = constrain(
      this.view.uncovered((size, at) => keepingInView(at, bounds, size, maxZoom), from),
      grid,
    )
    this.#followed = { camera, maxZoom }
    return camera
  }

  #fitting(region?: Rect): Camera {
    const state = this.store.getState()
    if (region) return this.view.cameraAt(region, state)
    const patternZoom = Math.max(state.cellSize, state.bounds ? MAX_FIT_ZOOM : 0)
    const maxZoom = state.fills ? state.cellSize : state.grid ? Infinity : patternZoom
    return this.view.uncovered((size) => overview(state, size, maxZoom))
  }

  #move(camera: Camera): void {
    this.store.moveCamera(constrain(camera, this.store.getState().grid))
    this.requestFrame()
  }
}
