import { gridRect, type Rect } from '@engine/topology'
import { centreOf, clamp, zoomToFit, type Pane } from './camera'
import type { BoardState, Camera } from '../store/state'

/** A region, or else the whole board or pattern. */
export type Home = Rect | 'overview'

export const PATTERN_SHARE_OF_VIEW = 0.9
/** A spaceship's bounds wobble from phase to phase, and the camera should not. */
const FOLLOW_SLACK_CELLS = 2

export const showing = (region: Rect, size: Pane): Camera => ({
  ...centreOf(region),
  zoom: zoomToFit(region, size),
})

/** Shows the whole board, or the whole pattern, at no more than `maxZoom`. */
export function overview(
  { grid, tube, bounds, fills }: Pick<BoardState, 'grid' | 'tube' | 'bounds' | 'fills'>,
  size: Pane,
  maxZoom: number,
): Camera {
  const subject = grid ? gridRect(grid) : bounds
  if (!subject) return { ...(tube ? centreOf(gridRect(tube)) : { x: 0, y: 0 }), zoom: maxZoom }
  const snug = zoomToFit(subject, size) * (grid ? 1 : PATTERN_SHARE_OF_VIEW)
  const zoom = Math.min(maxZoom, grid || snug < 1 ? snug : Math.floor(snug))
  // A filling board lies a whole number of cells from the corner, and so on whole pixels.
  const middle = (pixels: number, cells: number): number =>
    pixels / 2 / zoom - Math.floor((pixels / zoom - cells) / 2)
  if (fills && zoom === maxZoom)
    return { x: middle(size.width, subject.width), y: middle(size.height, subject.height), zoom }
  return { ...centreOf(subject), zoom }
}

/** The least move that keeps the cells near the middle, all in view, and at least half as large as they could be. */
export function keepingInView(camera: Camera, bounds: Rect, size: Pane, maxZoom: number): Camera {
  const centre = centreOf(bounds)
  const near = (value: number, target: number): number =>
    clamp(value, target - FOLLOW_SLACK_CELLS, target + FOLLOW_SLACK_CELLS)
  const snug = zoomToFit(bounds, size) * PATTERN_SHARE_OF_VIEW
  return {
    x: near(camera.x, centre.x),
    y: near(camera.y, centre.y),
    zoom: clamp(camera.zoom, Math.min(maxZoom, snug / 2), snug),
  }
}

/** Part of the way between two cameras, eased. The corners of the view move in straight lines. */
export function between(from: Camera, to: Camera, share: number): Camera {
  const eased = share * share * (3 - 2 * share)
  const mix = (a: number, b: number): number => a + (b - a) * eased
  return { x: mix(from.x, to.x), y: mix(from.y, to.y), zoom: 1 / mix(1 / from.zoom, 1 / to.zoom) }
}
