import { hexagonalName } from '../hexagonal/readHexagonal'
import { ruleOfTurns, type LargerRule } from '../larger/readLarger'
import { isLife, type Part, type ReadPart } from '../part'
import { latticeOfName } from '../life/lifeRule'
import { nameOf, NEIGHBOURHOODS } from '../life/table'
import { neighbourBit } from '../life/neighbourBit'
import type { Refuse, RuleOptions } from '../ruleBase'
import { takeTurns, type AlternatingRule } from './takeTurns'

/** Two rules with a bar between them. The first steps the even generations. */
export function readAlternating(
  spelling: string,
  refuse: Refuse,
  _: RuleOptions,
  readPart: ReadPart,
): AlternatingRule | LargerRule | undefined {
  const halves = spelling.split('|')
  if (halves.length === 1) return undefined
  if (halves.length > 2 || halves.includes('')) refuse('needs one rule on each side of one |')
  const parts = halves.map(readPart)
  const unsupported = (what: string): never =>
    refuse(`alternates ${what}, which is not supported`, 'unsupported-rule')
  for (const half of parts) {
    if (half.family === 'table') unsupported('a rule table')
    if (/^W\d+$/.test(half.name)) unsupported('a Wolfram rule')
    if (half.hasB0 || (isLarger(half) && half.neighbourhood.stateWeights[0] > 0)) {
      unsupported('a rule with B0 (birth from nothing)')
    }
  }
  const [even, odd] = namedAlike(parts)
  if (even.states !== odd.states) unsupported('rules with different numbers of states')
  if (neighbourhoodOf(even) !== neighbourhoodOf(odd))
    unsupported('rules with different neighbourhoods')

  const name = `${even.name}|${odd.name}`
  if (!isLarger(even) || !isLarger(odd)) return takeTurns(name, [even, odd])
  // LifeViewer begins with the second of two rules that are spelt with a range.
  const [first, second] = name.startsWith('R') ? [odd, even] : [even, odd]
  const rule = ruleOfTurns(name, even.states, even.neighbourhood, [first.turns[0], second.turns[1]])
  return Object.assign(rule, { gridFor: even.gridFor })
}

const ON_HEXAGONS = NEIGHBOURHOODS.H | neighbourBit(0, 0)

/** A table's own name has the least neighbourhood that it needs, but both halves must name the same. */
function namedAlike(halves: Part[]): Part[] {
  if (!halves.every(isLife)) return halves
  if (halves.every(({ name }) => /^[^M].*V$/.test(name))) return halves
  const hexagonal = halves.some(({ name }) => latticeOfName(name) === 'hexagonal')
  return halves.map((half) => {
    const { table, states } = half
    const fits = hexagonal && table.every((next, index) => next === table[index & ON_HEXAGONS])
    return { ...half, name: fits ? hexagonalName(table, states) : nameOf(table, states, '') }
  })
}

const isLarger = (part: Part): part is LargerRule => part.family === 'larger'

/** What both halves must have in common. */
function neighbourhoodOf(part: Part): string {
  if (isLife(part)) return latticeOfName(part.name)
  if (!isLarger(part)) return part.family
  const { lattice, weights, stateWeights } = part.neighbourhood
  return [lattice, weights, stateWeights].join(' ')
}
