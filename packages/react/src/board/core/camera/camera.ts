import { MAX_COORDINATE } from '@engine/limits'
import { cellAround, extentOf, slantOf, type Lattice } from '@engine/pictures'
import type { Viewport } from '@engine/steppers'
import type { Grid, Point, Rect } from '@engine/topology'
import type { Camera } from '../store/state'

/** In CSS pixels. */
export interface Size {
  readonly width: number
  readonly height: number
}

/** A view's size, and how cells lie in it. The default is in squares. */
export interface Pane extends Size {
  readonly lattice?: Lattice
}

/** The size that a board assumes until it has been measured. */
export const UNMEASURED: Size = { width: 640, height: 640 }

/** Boards up to this many cells a side are always sampled whole, wherever the camera is. */
export const SMALL_SIDE = 64
/** A longer canvas is blank in some browser. */
export const MAX_CANVAS_SIDE = 32_000
const MAX_ZOOM = 256
const MIN_ZOOM = 2 ** -44
const VIEWPORT_ALIGNMENT = 32

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value))

export const isSmallGrid = (grid: Grid): boolean =>
  grid.columns <= SMALL_SIDE && grid.rows <= SMALL_SIDE

/** The camera after the cells are dragged by so many pixels. */
export function pan({ x, y, zoom }: Camera, dx: number, dy: number, lattice?: Lattice): Camera {
  const [shear, pitch] = slantOf(lattice)
  return { x: x - (dx + (shear * dy) / pitch) / zoom, y: y - dy / pitch / zoom, zoom }
}

/** The camera whose middle is the point, in cells, under a pixel of the view. */
export const toWorld = (camera: Camera, size: Pane, pixel: Point): Camera =>
  pan(camera, size.width / 2 - pixel.x, size.height / 2 - pixel.y, size.lattice)

export const cellUnder = (camera: Camera, size: Pane, pixel: Point): Point =>
  cellAround(toWorld(camera, size, pixel), size.lattice)

/** The least rectangle of cells that covers the view. */
export function visibleRect(camera: Camera, size: Pane): Rect {
  // A cell's tips may reach into the columns and rows beside it.
  const [across, down] = (size.lattice?.tips ?? [0, 0]).map((tip) => 2 * tip * camera.zoom)
  const { x, y } = cellAround(toWorld(camera, size, { x: -across, y: -down }))
  const end = toWorld(camera, size, { x: size.width + across, y: size.height + down })
  return { x, y, width: Math.ceil(end.x) - x, height: Math.ceil(end.y) - y }
}

export const centreOf = (rect: Rect): Point => ({
  x: rect.x + rect.width / 2,
  y: rect.y + rect.height / 2,
})

export function zoomToFit(rect: Rect, size: Pane): number {
  const { width, height } = extentOf(rect, size.lattice)
  return Math.min(size.width / width, size.height / height)
}

/** Keeps the zoom in range, and the middle of the view on the board. */
export function constrain({ x, y, zoom }: Camera, grid: Grid | null): Camera {
  const [least, right, bottom] = grid
    ? [0, grid.columns, grid.rows]
    : [-MAX_COORDINATE, MAX_COORDINATE, MAX_COORDINATE]
  const minZoom = grid ? 16 / Math.max(grid.columns, grid.rows, 16) : MIN_ZOOM
  return {
    x: clamp(x, least, right),
    y: clamp(y, least, bottom),
    zoom: clamp(zoom, minZoom, MAX_ZOOM),
  }
}

/** Zooms so that the point under the pixel stays under it. */
export function zoomAbout(
  camera: Camera,
  size: Pane,
  pixel: Point,
  factor: number,
  grid: Grid | null,
): Camera {
  const { zoom } = constrain({ ...camera, zoom: camera.zoom * factor }, grid)
  const anchor = toWorld(camera, size, pixel)
  return pan({ ...anchor, zoom }, pixel.x - size.width / 2, pixel.y - size.height / 2, size.lattice)
}

/** The blocks to sample: at most one a pixel, no more than a canvas holds, and aligned so that a small pan needs no new frame. */
export function viewportFor(camera: Camera, size: Pane, grid: Grid | null): Viewport {
  if (grid && isSmallGrid(grid))
    return { x: 0, y: 0, columns: grid.columns, rows: grid.rows, level: 0 }
  const visible = visibleRect(camera, size)
  const finest = Math.max(
    1,
    1 / camera.zoom / Math.min(1, slantOf(size.lattice)[1]),
    Math.max(visible.width, visible.height) / MAX_CANVAS_SIDE,
  )
  const level = Math.ceil(Math.log2(finest))
  const block = 2 ** level
  const span = (start: number, length: number, side?: number): [number, number] => {
    const unit = VIEWPORT_ALIGNMENT * block
    const [least, most] = side ? [0, side] : [-MAX_COORDINATE, MAX_COORDINATE + 1]
    const first = clamp(Math.floor(start / unit) * unit, least, most)
    const last = clamp(Math.ceil((start + length) / unit) * unit, first, most)
    return [first, Math.ceil((last - first) / block)]
  }
  const [x, columns] = span(visible.x, visible.width, grid?.columns)
  const [y, rows] = span(visible.y, visible.height, grid?.rows)
  return { x, y, columns, rows, level }
}
