import { shallow } from 'zustand/vanilla/shallow'
import { finite, grown, type Rect } from '@engine/topology'
import { centreOf, clamp, zoomToFit, type Size } from '../board/core/camera/camera'
import { prefersStillness } from '../board/core/camera/stillness'
import type { Shared } from '../board/core/core'
import type { Camera } from '../board/core/store/state'
import type { PlacedScript } from '../script/placed'
import { angleAt, cameraAt, type Time } from './playback'
import { moved, ORIGIN } from '../script/script'

/** As LifeViewer frames a pattern, which is the view that a script's annotations were drawn for. */
const SHARE_OF_VIEW = 0.8
const MAX_OPENING_ZOOM = 32
const MAX_FITTED_ZOOM = 64
/** A spaceship's bounds wobble from phase to phase, and a fitted camera should not. */
const SLACK_CELLS = 2

/** Points a board's camera as a script says, until anyone else moves it. */
export interface Director {
  /** Whether the script's camera changes with time. */
  readonly moves: boolean
  /** Gives the angle of the view, which stays as it is once the camera is taken. */
  point(time: Time): number
  /** Takes the camera back. */
  resume(): void
}

export function createDirector(board: Shared, placed: PlacedScript): Director | undefined {
  const { store, host, view } = board
  const { script, anchor } = placed
  const { waypoints, track, spread, fitsHistory, annotations, pastes, startFrom = 0 } = script
  const { tree, generation, grid } = board.document().start
  const asks = waypoints.some(({ x, y, zoom, fits }) => fits || (x ?? y ?? zoom) !== undefined)
  const hasMore = annotations.length + pastes.length > 0 && !finite(grid)
  const addsToView = (hasMore || waypoints.some(({ angle }) => angle)) && !host.options.defaultView
  if (!asks && !track && !addsToView) return undefined

  const stillTime = {
    generation: Math.max(startFrom, store.getState().generation - anchor.generation),
    seconds: 0,
  }
  /** The board's state as the script last left it. */
  let left = store.getState()
  let taken = false
  let angle = 0
  let fittedBox: Rect | null = null
  let fittedAt = 0

  function framed(size: Size, time: Time): Camera {
    const showing = (box: Rect | null): Camera => ({
      ...(box ? centreOf(box) : anchor.camera),
      zoom: Math.min(MAX_FITTED_ZOOM, box ? SHARE_OF_VIEW * zoomToFit(box, size) : Infinity),
    })
    const first = showing(tree.bounds)
    const opening = {
      ...moved(first, track ?? ORIGIN, anchor.generation - generation),
      zoom: Math.min(MAX_OPENING_ZOOM, first.zoom),
    }
    const { bounds, generation: shown } = store.getState()
    const isFresh = shown <= anchor.generation + startFrom || !fittedBox
    // Going back in time forgets all but the first and the present places of the cells.
    const visited = shown < fittedAt || isFresh ? tree.bounds : fittedBox
    if (isFresh || !prefersStillness()) {
      if (fitsHistory) fittedBox = visited && bounds ? union(visited, bounds) : (visited ?? bounds)
      else if (isFresh) fittedBox = bounds
      else if (bounds && fittedBox) fittedBox = nearly(fittedBox, bounds)
    }
    fittedAt = shown

    const camera = cameraAt(placed, time, { opening, fitted: showing(fittedBox) })
    if (!spread || !tree.bounds || waypoints[0].fits) return camera
    // The camera backs off by as much as it must to fit the tracked box.
    const { x, y } = moved(ORIGIN, spread, (time.generation + anchor.generation - generation) / 2)
    return { ...camera, zoom: (camera.zoom * showing(grown(tree.bounds, x, y)).zoom) / first.zoom }
  }

  return {
    moves: Boolean(track) || waypoints.length > 1 || Boolean(waypoints[0].fits),
    point(time) {
      const { camera, revision } = store.getState()
      const [hasMoved, isEdited] = [!shallow(camera, left.camera), revision !== left.revision]
      // A load frames the cells anew, which leaves no view of the user's to keep.
      if (hasMoved && isEdited && board.camera.home) taken = false
      taken ||= board.camera.gliding || (hasMoved && !isEdited)
      left = store.getState()
      if (taken) return angle
      const moment = prefersStillness() ? stillTime : time
      const next = view.uncovered((size) => framed(size, moment))
      if (!shallow(next, camera) || board.camera.home) board.camera.set(next)
      left = store.getState()
      return (angle = angleAt(script, moment))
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

function union(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)]
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  }
}
