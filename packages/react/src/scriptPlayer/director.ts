import { finite, type Rect } from '@engine/topology'
import { centreOf, clamp, zoomToFit, type Size } from '../board/core/camera/camera'
import { prefersStillness } from '../board/core/camera/stillness'
import type { Shared } from '../board/core/core'
import type { Camera } from '../board/core/store/state'
import type { PlacedScript } from '../script/placed'
import { cameraAt, type Time } from './playback'
import { moved, ORIGIN } from '../script/script'

/** As LifeViewer frames a pattern, which is the view that a script's annotations were drawn for. */
const SHARE_OF_VIEW = 0.8
const MAX_FITTED_ZOOM = 32
/** A spaceship's bounds wobble from phase to phase, and a fitted camera should not. */
const SLACK_CELLS = 2

/** Points a board's camera as a script says, until anyone else moves it. */
export interface Director {
  /** Whether the script's camera changes with time. */
  readonly moves: boolean
  point(time: Time): void
  /** Takes the camera back. */
  resume(): void
}

export function createDirector(board: Shared, placed: PlacedScript): Director | undefined {
  const { store, host, view } = board
  const { script, anchor } = placed
  const { waypoints, track, annotations, pastes, startFrom = 0 } = script
  const { tree, generation, grid } = board.document().start
  const asks = waypoints.some(({ x, y, zoom, fits }) => fits || (x ?? y ?? zoom) !== undefined)
  const addsToView =
    annotations.length + pastes.length > 0 && !finite(grid) && !host.options.defaultView
  if (!asks && !track && !addsToView) return undefined

  const stillTime = {
    generation: Math.max(startFrom, store.getState().generation - anchor.generation),
    seconds: 0,
  }
  /** The board's state after the script last moved the camera. */
  let left = store.getState()
  let taken = false
  let fittedBox: Rect | null = null

  function framed(size: Size, time: Time): Camera {
    const showing = (box: Rect | null): Camera => ({
      ...(box ? centreOf(box) : anchor.camera),
      zoom: Math.min(MAX_FITTED_ZOOM, box ? SHARE_OF_VIEW * zoomToFit(box, size) : Infinity),
    })
    const first = showing(tree.bounds)
    const opening = { ...first, ...moved(first, track ?? ORIGIN, anchor.generation - generation) }
    const { bounds, generation: shown } = store.getState()
    const isStill = prefersStillness()
    if (shown <= anchor.generation + startFrom || !fittedBox) fittedBox = bounds
    else if (bounds && !isStill) fittedBox = nearly(fittedBox, bounds)
    return cameraAt(placed, isStill ? stillTime : time, { opening, fitted: showing(fittedBox) })
  }

  return {
    moves: Boolean(track) || waypoints.length > 1 || Boolean(waypoints[0].fits),
    point(time) {
      const { camera, revision } = store.getState()
      // A change to the cells may move the camera too, which does not count as taking it.
      taken ||= board.camera.gliding || (camera !== left.camera && revision === left.revision)
      if (taken) return
      const next = view.uncovered((size) => framed(size, time))
      const same = next.x === camera.x && next.y === camera.y && next.zoom === camera.zoom
      if (!same || board.camera.home) board.camera.set(next)
      left = store.getState()
    },
    resume() {
      taken = false
      left = store.getState()
    },
  }
}

/** The least change to a box that brings each of its sides near to another's. */
function nearly(box: Rect, target: Rect): Rect {
  const near = (side: number, wanted: number): number =>
    clamp(side, wanted - SLACK_CELLS, wanted + SLACK_CELLS)
  const [x, y] = [near(box.x, target.x), near(box.y, target.y)]
  return {
    x,
    y,
    width: Math.max(target.width, near(box.x + box.width, target.x + target.width) - x),
    height: Math.max(target.height, near(box.y + box.height, target.y + target.height) - y),
  }
}
