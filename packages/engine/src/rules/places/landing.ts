import { gridRect } from '../../topology/grid'
import type { Lattice } from '../../topology/lattices/lattice'
import { containsRect } from '../../topology/rect'

/**
 * A lattice's `land`, from a rule's `allowsShift`. Margolus blocks move one cell down and right at
 * each generation, so a delay counts as such a shift.
 */
export const landingBy =
  (allowsShift: (dx: number, dy: number) => boolean, inBlocks: boolean): Lattice['land'] =>
  (box, to, grid, later = 0) => {
    // Further on comes before further back, so that a nudge of one cell goes somewhere.
    const steps = (way: number): number[] => (way < 0 ? [0, -1, 1] : [0, 1, -1])
    const [dx, dy] = [to.x - box.x, to.y - box.y]
    const drift = inBlocks ? later % 2 : 0
    const places = steps(dy)
      .flatMap((down) => steps(dx).map((across) => ({ x: to.x + across, y: to.y + down })))
      .filter(({ x, y }) => allowsShift(x - box.x - drift, y - box.y - drift))
    const fitting = places.filter((at) => !grid || containsRect(gridRect(grid), { ...box, ...at }))
    // A move straight up or down stays straight.
    return (!dx && fitting.find(({ x }) => x === to.x)) || (fitting[0] ?? places[0])
  }
