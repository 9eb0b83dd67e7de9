import type { Point } from '@engine/topology'
import { gridOf } from '../store/selectors'
import type { BoardState } from '../store/state'
import { onBoard } from './regions'

/** The cell that drawing is repeated about, or a place between cells. It is 0 along an endless axis. */
export function centreOf(state: BoardState): Point {
  const { columns = 1, rows = 1 } = gridOf(state) ?? {}
  return state.geometry.hubNear((columns - 1) / 2, (rows - 1) / 2, state.symmetry === 'rotate-4')
}

/** A cell and its images under the board's symmetry, as far as they are on the board. Some may coincide. */
export function imagesOf(cell: Point, state: BoardState): Point[] {
  const centre = centreOf(state)
  const [x, y] = [cell.x - centre.x, cell.y - centre.y]
  const { slant, turn } = state.geometry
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
  }[turn[0] && state.symmetry === 'rotate-4' ? 'rotate-2' : state.symmetry]
  return [cell, ...images.map(([x, y]) => ({ x: centre.x + x, y: centre.y + y }))].filter((image) =>
    onBoard(image, gridOf(state)),
  )
}
