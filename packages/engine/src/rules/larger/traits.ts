import type { Point } from '../../topology/wrap'
import type { Symmetry, Traits } from '../ruleBase'
import { latticeSymmetries, mapPoint } from '../symmetries'
import type { Counts } from './counts'
import type { Neighbourhood } from './neighbourhood'

/** A neighbourhood may have a million cells, so the lists are made only when asked for.
 * Where generations take turns, no one set of counts explains a death, so there is no `survival`. */
export function largerTraits(neighbourhood: Neighbourhood, survival?: Counts): Traits {
  const { reach, weights, stateWeights, lattice } = neighbourhood
  const triangular = lattice === 'triangular'
  const weightAt = ({ x, y }: Point): number =>
    Math.max(Math.abs(x), Math.abs(y)) > reach
      ? 0
      : weights[(y + reach) * (2 * reach + 1) + x + reach]
  let neighbours: Point[] | undefined
  let symmetries: Symmetry[] | undefined

  /** On triangles, these are the neighbours of a cell that points either way. */
  function listNeighbours(): Point[] {
    const found: Point[] = []
    for (let y = -reach; y <= reach; y++) {
      for (let x = -reach; x <= reach; x++) {
        const counts = weightAt({ x, y }) || (triangular && weightAt({ x, y: -y }))
        if (counts && (x || y)) found.push({ x, y })
      }
    }
    return found
  }

  return {
    lattice,
    get neighbours() {
      return (neighbours ??= listNeighbours())
    },
    get symmetries() {
      const keepsWeights = (symmetry: Symmetry): boolean =>
        this.neighbours.every((cell) => weightAt(cell) === weightAt(mapPoint(symmetry, cell)))
      // A triangle that is turned upside down takes its neighbourhood with it.
      return (symmetries ??= triangular
        ? [1, -1]
            .filter((x) => keepsWeights([x, 0, 0, 1]))
            .flatMap((x) => [1, -1].map((y): Symmetry => [x, 0, 0, y]))
        : latticeSymmetries(lattice).filter(keepsWeights))
    },
    ...(triangular && {
      pivot: { x: 0, y: 0.5 },
      neighboursAt: (place) =>
        (neighbours ??= listNeighbours()).filter(({ x, y }) =>
          weightAt({ x, y: (place.x ^ place.y) & 1 ? -y : y }),
        ),
    }),
    hasCensus: false,
    stateName: (state) => ['dead', 'alive'][state] ?? `dying ${state - 1}`,
    stateColor: () => undefined,
    isAlive: (state) => stateWeights[state] > 0 && state > 0,
    fate(state, next, liveNeighbours) {
      if (state === 0) return next ? 'birth' : 'empty'
      if (next === 1) return 'survival'
      if (state > 1 || survival?.length === 0) return 'ageing'
      // Where neighbours count for different amounts, their number does not tell.
      const uneven = weights.some((weight) => weight !== 0 && weight !== 1)
      if (!survival || uneven || stateWeights.join() !== '0,1') return 'arrangement'
      const count = liveNeighbours + weightAt({ x: 0, y: 0 })
      if (count < survival[0][0]) return 'loneliness'
      return count > survival[survival.length - 1][1] ? 'overcrowding' : 'arrangement'
    },
  }
}
