import type { Point } from '@engine/topology'
import { gridOf } from '../store/selectors'
import type { BoardState } from '../store/state'
import { onBoard } from './regions'

/** The cell that drawing is repeated about, or a place between cells. It is 0 along an endless axis. */
export function centreOf(state: BoardState): Point {
  const { columns = 1, rows = 1 } = gridOf(state) ?? {}
  const [x, y] = [(columns - 1) / 2, (rows - 1) / 2]
  const [{ hubNear, slant }, quarterTurn] = [state.geometry, state.symmetry === 'rotate-4']
  // Slanting rows turn only about a cell, and squares make a quarter turn only about a cell or a corner.
  const onCell = slant[0] || (quarterTurn && (x + y) % 1)
  return (
    hubNear?.(x, y, quarterTurn) ?? (onCell ? { x: Math.floor(x), y: Math.floor(y) } : { x, y })
  )
}

/** A cell and its images under the board's symmetry, as far as they are on the board. Some may coincide. */
export function imagesOf(cell: Point, state: BoardState): Point[] {
  const centre = centreOf(state)
  const [x, y] = [cell.x - centre.x, cell.y - centre.y]
  const { slant, shapeAt } = state.geometry
  // A mirror is upright as it is seen, though the rows may slant.
  const across = 2 * slant[0] * y - x
  const images = {
    none: [],
    'mirror-x': [[across, y]],
    'mirror-y': [[-across, -y]],
    'mirror-both': [
      [across, y],
      [-across, -y],
      [-x, -y],
    ],
    'rotate-2': [[-x, -y]],
    'rotate-4': [
      [-y, x],
      [-x, -y],
      [y, -x],
    ],
  }[shapeAt && state.symmetry === 'rotate-4' ? 'rotate-2' : state.symmetry]
  return [cell, ...images.map(([x, y]) => ({ x: centre.x + x, y: centre.y + y }))].filter((image) =>
    onBoard(image, gridOf(state)),
  )
}
