import type { Point } from '@engine/topology'
import type { BoardState } from './state'

const setByKeys = new WeakSet<Point>()

/** Marks a cursor as the keyboard's, which is spoken and drawn more boldly than a pointer's. */
export function keyboardCursor(cell: Point): Point {
  setByKeys.add(cell)
  return cell
}

export const hasKeyboardCursor = ({ cursor }: BoardState): boolean =>
  cursor !== null && setByKeys.has(cursor)
