import {
  containsCell,
  gridRect,
  type AnyGrid,
  type Grid,
  type Point,
  type Rect,
} from '@engine/topology'
import { clamp } from '../camera/camera'

export const onBoard = ({ x, y }: Point, grid?: AnyGrid): boolean =>
  !grid || containsCell(gridRect(grid), x, y)

/** The part of a region that is on the board. */
export function clip(region: Rect, grid?: AnyGrid): Rect | null {
  const span = (start: number, length: number, side?: number): number[] =>
    side
      ? [Math.max(0, start), Math.min(side, start + length) - Math.max(0, start)]
      : [start, length]
  const [x, width] = span(region.x, region.width, grid?.columns)
  const [y, height] = span(region.y, region.height, grid?.rows)
  return width > 0 && height > 0 ? { x, y, width, height } : null
}

/** A region after a quarter turn. Rounding toward 0 means that four turns bring it back to where it was. */
export function quarterTurn({ x, y, width, height }: Rect): Rect {
  const slide = Math.trunc((width - height) / 2)
  return { x: x + slide, y: y - slide, width: height, height: width }
}

/** Slides a region back inside a finite board, or a tube. */
export function ontoBoard({ x, y, width, height }: Rect, grid?: AnyGrid): Rect {
  const { columns, rows } = grid ?? {}
  return {
    x: columns ? clamp(x, 0, columns - width) : x,
    y: rows ? clamp(y, 0, rows - height) : y,
    width,
    height,
  }
}

/** Whether a region spans a side of the board, so that objects in it may lie across its edges. */
export const reachesRound = ({ width, height }: Rect, { columns, rows }: Grid): boolean =>
  width >= columns || height >= rows
