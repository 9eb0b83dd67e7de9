import { includes } from '../../rules/larger/counts'
import type { LargerRule } from '../../rules/larger/readLarger'
import { age, circuitOf, stateBits } from '../../rules/life/circuit'
import { connect, ROW_ADDER } from '../../rules/life/circuitGates'
import type { LifeRule } from '../../rules/life/lifeRule'
import { cornerOf } from '../../rules/margolus/blocks'
import type { MargolusRule } from '../../rules/margolus/readMargolus'
import type { Rule } from '../../rules/rule'
import { choose, lookUp, type Logic, type Wires } from './wires'

/** Whether `logicOf` takes a rule. On triangles, it must count plainly, and only within one row of a cell. */
export function isWired(rule: Rule): boolean {
  if (rule.family === 'alternating' || rule.family === 'margolus') return true
  if (rule.family !== 'larger' || rule.lattice !== 'triangular' || rule.range !== 2) return false
  const { weights, stateWeights } = rule.neighbourhood
  const isNear = (at: number): boolean => at >= 5 && at < 20
  return (
    stateWeights.join() === '0,1' &&
    weights.every((weight, at) => !weight || (weight === 1 && isNear(at)))
  )
}

/** A rule's logic for the generations of one parity. */
export function logicOf(rule: Rule, parity: number): Logic {
  if (rule.family === 'alternating') return logicOf(rule.turns[parity] as Rule, parity)
  if (rule.family === 'margolus') return blockLogic(rule, parity)
  return rule.family === 'larger' ? triangleLogic(rule, parity) : lifeLogic(rule as LifeRule)
}

const stateAt = ({ bit }: Wires, rule: Rule, dx = 0, dy = 0): number[] =>
  Array.from({ length: stateBits(rule) }, (_, plane) => bit(dx, dy, plane))

const aliveAt = (wires: Wires, rule: Rule, dx: number, dy: number): number =>
  stateAt(wires, rule, dx, dy).reduce((a, b) => wires.gate('andNot', a, b))

function lifeLogic(rule: LifeRule): Logic {
  const { gates, outputs } = circuitOf(rule)
  return (wires) => {
    const rows = [-1, 0, 1].flatMap((dy) => {
      const cells = [-1, 0, 1].map((dx) => aliveAt(wires, rule, dx, dy))
      return connect(ROW_ADDER, cells, wires.gate)
    })
    const all = connect(
      gates,
      rule.states > 2 ? [...rows, ...stateAt(wires, rule)] : rows,
      wires.gate,
    )
    return outputs.map((output) => all[output])
  }
}

const triangleLogic =
  (rule: LargerRule, parity: number): Logic =>
  (wires) => {
    const { birth, survival } = rule.turns[parity]
    const counts = (dx: number, dy: number): boolean =>
      rule.neighbourhood.weights[12 + 5 * dy + dx] > 0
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

const blockLogic =
  ({ turns }: MargolusRule, parity: number): Logic =>
  (wires) => {
    const { gate, oddColumn, oddRow, always, never } = wires
    const [isRight, isLower] = [oddColumn, oddRow].map((odd) =>
      gate('xor', odd, parity ? always : never),
    )
    const beside = (dy: number): number =>
      choose(wires, isRight, wires.bit(1, dy, 0), wires.bit(-1, dy, 0))
    const own = (dy: number): number => wires.bit(0, dy, 0)
    // The block as a cell sees it: itself, and the cells across from it sideways, upright and both.
    const seen = [
      own(0),
      beside(0),
      ...[own, beside].map((cell) => choose(wires, isLower, cell(1), cell(-1))),
    ]
    const next = lookUp(wires, [isLower, isRight, ...seen], (index) => {
      const corner = cornerOf({ x: index >> 1, y: index }, 0)
      const block = seen.reduce(
        (sum, _, at) => sum | (((index >> (2 + at)) & 1) << (at ^ corner)),
        0,
      )
      return ((turns[parity][block] >> corner) & 1) === 1
    })
    return [next]
  }
