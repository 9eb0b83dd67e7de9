import { includes } from '../../rules/larger/counts'
import type { LargerRule } from '../../rules/larger/readLarger'
import { age } from '../../rules/life/circuit'
import { aliveAt, stateAt } from './states'
import { choose, lookUp, type Logic, type Wires } from './wires'

/** The weights of a reach of two are a square of this side. */
const SIDE = 5
const CENTRE = 12

/** Whether a rule is on triangles, and counts each of some cells once, all within one row of its own. */
export function countsNearTriangles({ neighbourhood }: LargerRule): boolean {
  const { lattice, reach, weights, stateWeights } = neighbourhood
  const isNear = (at: number): boolean => at >= SIDE && at < weights.length - SIDE
  return (
    lattice === 'triangular' &&
    reach === 2 &&
    stateWeights.join() === '0,1' &&
    weights.every((weight, at) => weight === 0 || (weight === 1 && isNear(at)))
  )
}

/** It adds up the neighbours, which lie upside down round a cell that points up. */
export const triangleLogic =
  (rule: LargerRule, parity: number): Logic =>
  (wires) => {
    const { birth, survival } = rule.turns[parity]
    const counts = (dx: number, dy: number): boolean =>
      rule.neighbourhood.weights[CENTRE + SIDE * dy + dx] > 0
    const alive = (dx: number, dy: number): number => aliveAt(wires, rule, dx, dy)
    const pointsUp = wires.gate('xor', wires.oddColumn, wires.oddRow)
    const neighbours = [-1, 0, 1].flatMap((dy) =>
      [-2, -1, 0, 1, 2]
        .filter((dx) => counts(dx, dy))
        .map((dx) =>
          counts(dx, -dy) ? alive(dx, dy) : choose(wires, pointsUp, alive(dx, dy), alive(dx, -dy)),
        ),
    )
    const lives = lookUp(wires, [alive(0, 0), ...sumOf(wires, neighbours)], (index) =>
      includes(index & 1 ? survival : birth, index >> 1),
    )
    return age(rule.states, stateAt(wires, rule), lives, wires.gate)
  }

/** The bits of the number of wires that are 1, lowest first. */
function sumOf(wires: Wires, terms: number[]): number[] {
  if (terms.length === 0) return []
  const { gate, never } = wires
  const carries: number[] = []
  let [ones] = terms
  for (let at = 1; at < terms.length; at += 2) {
    const [a, b = never] = terms.slice(at)
    const either = gate('xor', a, b)
    carries.push(gate('or', gate('and', a, b), gate('and', either, ones)))
    ones = gate('xor', either, ones)
  }
  return [ones, ...sumOf(wires, carries)]
}
