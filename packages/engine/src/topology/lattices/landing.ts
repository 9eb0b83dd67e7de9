import { gridRect } from '../grid'
import { containsRect } from '../rect'
import type { Lattice } from './lattice'

/** A lattice's `land`, from its test of whether cells run alike after a shift and a delay. */
export const landingBy =
  (runsAlike: (dx: number, dy: number, later: number) => boolean): Lattice['land'] =>
  (box, to, grid, later = 0) => {
    // Further on comes before further back, so that a nudge of one cell goes somewhere.
    const steps = (way: number): number[] => (way < 0 ? [0, -1, 1] : [0, 1, -1])
    const [dx, dy] = [to.x - box.x, to.y - box.y]
    const places = steps(dy)
      .flatMap((down) => steps(dx).map((across) => ({ x: to.x + across, y: to.y + down })))
      .filter(({ x, y }) => runsAlike(x - box.x, y - box.y, later))
    const fitting = places.filter((at) => !grid || containsRect(gridRect(grid), { ...box, ...at }))
    // A move straight up or down stays straight.
    return (!dx && fitting.find(({ x }) => x === to.x)) || (fitting[0] ?? places[0])
  }
