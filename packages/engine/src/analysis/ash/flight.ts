// A lone spaceship does the same in every lap of its flight, so only the first is run.
import type { Cell } from '../../pattern/tree'
import { inReadingOrder } from '../islands'
import { shapeKey } from '../shapeMemo'
import { EVER } from './field'
import { footprintOf, type Patch } from './footprints'
import type { GroupedRun } from './groupedRun'

/** The common ships' periods divide it, and they cross about one patch meanwhile. */
export const LAP = 32

export type Move = [dx: number, dy: number]

/** How far the cells that began a run have moved, if they are now one group in the same shape. */
export function flownBy(run: GroupedRun, cells: readonly Cell[]): Move | undefined {
  const shape = shapeKey(cells)
  if (!shape || run.groups.sort(cells).length > 1) return undefined
  const now = run.liveCells().sort(inReadingOrder)
  if (now.length !== cells.length || shapeKey(now) !== shape) return undefined
  return [now[0][0] - cells[0][0], now[0][1] - cells[0][1]]
}

/** The footprint of a whole flight, from a run of its first lap. */
export function footprintOfFlight(run: GroupedRun, move: Move, generations: number): Patch[] {
  const { field } = run
  const origin = field.placeOf(run.origins[0])
  let { x: cornerX, y: cornerY } = origin
  field.forEachSite((_, x, y) => {
    cornerX = Math.min(cornerX, x)
    cornerY = Math.min(cornerY, y)
  })
  const lap = footprintOf(field, origin, cornerX, cornerY)
  const footprint: Patch[] = []
  for (let start = 0, dx = 0, dy = 0; start < generations; start += LAP) {
    const end = start + LAP < generations ? LAP : EVER
    for (const { x, y, rows, left, top, right, bottom, first, last } of lap) {
      footprint.push({
        x: x + dx,
        y: y + dy,
        rows,
        left,
        top,
        right,
        bottom,
        first: start + first,
        last: start + Math.min(last, end),
      })
    }
    dx += move[0]
    dy += move[1]
  }
  return footprint
}
