import { traitsOfPart, type Part } from '../part'
import type { RuleBase, Traits } from '../ruleBase'

/** One rule steps the even generations, and another the odd ones. */
export interface AlternatingRule extends RuleBase, Traits {
  readonly family: 'alternating'
  readonly turns: readonly [even: Part, odd: Part]
}

export const isAlternating = (part: Part): part is AlternatingRule => part.family === 'alternating'

/** The two rules have the same states and lattice. */
export function takeTurns(name: string, turns: AlternatingRule['turns']): AlternatingRule {
  const [{ states, range, allowsShift, geometry, gridFor }] = turns
  const [even, odd] = turns.map(traitsOfPart)
  const { lattice, neighboursAt, pivot, stateName, stateColor, isAlive } = even
  const neighbours = new Map(
    [...even.neighbours, ...odd.neighbours].map((cell) => [`${cell.x},${cell.y}`, cell]),
  )
  return {
    family: 'alternating',
    name,
    states,
    range,
    alternates: true,
    turns,
    allowsShift,
    geometry,
    gridFor,
    next: (cells, at, stride, generation, place) =>
      turns[generation % 2].next(cells, at, stride, generation, place),
    lattice,
    neighbours: [...neighbours.values()],
    neighboursAt,
    symmetries: even.symmetries.filter((a) => odd.symmetries.some((b) => a.join() === b.join())),
    pivot,
    hasCensus: false,
    stateName,
    stateColor,
    isAlive,
    fate(...change) {
      const fate = even.fate(...change)
      return fate === odd.fate(...change) ? fate : 'arrangement'
    },
  }
}
