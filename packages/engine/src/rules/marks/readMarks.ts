import type { Point } from '../../topology/wrap'
import { isAlternating, type AlternatingRule } from '../alternating/takeTurns'
import { isSpeltOrNamed } from '../life/isSpeltOrNamed'
import { latticeOfName, type LifeRule } from '../life/lifeRule'
import { neighbourBit } from '../life/neighbourBit'
import { MARKS_SUFFIX, readTable } from '../life/readLife'
import { nameOf, NEIGHBOURHOODS } from '../life/table'
import { rarerRuleNamed } from '../moreNames'
import { ruleNamed } from '../names'
import { isLife, traitsOfPart, type Part, type ReadPart } from '../part'
import { LIFE, type Refuse, type RuleBase, type RuleOptions, type Traits } from '../ruleBase'
import { nextMark } from './nextMark'
import { HISTORY_STATES, SUPER_STATES } from './states'

/** A two-state rule with the further states of History or Super, which mark cells and their past. */
export interface MarksRule extends RuleBase, Traits {
  readonly family: 'marks'
}

/** With `marks: false`, it gives the plain rule. */
export function readMarks(
  spelling: string,
  refuse: Refuse,
  { marks }: RuleOptions,
  readPart: ReadPart,
): MarksRule | LifeRule | AlternatingRule | undefined {
  const base = plainSpelling(spelling)
  if (!base) return undefined
  const plain = readPart(base)
  if (!(isLife(plain) || isAlternating(plain)) || plain.allowsShift) {
    return refuse(
      'has marks, which are not supported on triangles, or under Larger than Life or Margolus',
      'unsupported-rule',
    )
  }
  if (plain.states > 2) refuse('cannot be both Generations and History')
  if (marks === false) return plain
  const [kind, states] = /super$/i.test(spelling)
    ? ['Super', SUPER_STATES]
    : ['History', HISTORY_STATES]
  const [name, neighbours] = asSpelt(plain, base, refuse)
  const traits = traitsOfPart(isLife(plain) ? { ...plain, name } : plain)
  const alive = new Uint8Array(9)

  return {
    ...traits,
    family: 'marks',
    name: (name === LIFE ? 'Life' : name) + kind,
    states: states.length,
    range: 1,
    alternates: plain.alternates,
    neighbours,
    hasCensus: false,
    next(cells, at, stride, generation) {
      let around = 0
      alive[4] = cells[at] & 1
      for (const { x, y } of neighbours) {
        const state = cells[at + y * stride + x]
        around |= 1 << state
        alive[4 + 3 * y + x] = state & 1
      }
      return nextMark(cells[at], plain.next(alive, 4, 3, generation) === 1, around)
    },
    stateName: (state) => states[state][0],
    stateColor: (state) => states[state][1],
    isAlive: (state) => state % 2 === 1,
    fate: (state, next, count) => traits.fate(state & 1, next & 1, count),
  }
}

/** Marks reach the whole of the neighbourhood that is spelt, even where the plain rule pays no heed to it. */
function asSpelt(
  plain: Part,
  spelling: string,
  refuse: Refuse,
): [name: string, neighbours: readonly Point[]] {
  if (!isLife(plain)) return [plain.name, traitsOfPart(plain).neighbours]
  const isHexagonal = latticeOfName(plain.name) === 'hexagonal'
  const suffix = isHexagonal ? 'H' : neighbourhoodOf(spelling)
  const neighbours = [-1, 0, 1]
    .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
    .filter(({ x, y }) => NEIGHBOURHOODS[suffix] & neighbourBit(x, y))
  return [isHexagonal ? plain.name : nameOf(readTable(spelling, refuse)[0], 2, suffix), neighbours]
}

/** The suffix of the neighbourhood that a rule is spelt in. A short MAP is von Neumann's. */
function neighbourhoodOf(spelling: string): string {
  if (/^map/i.test(spelling)) return spelling.length < 20 ? 'V' : ''
  return /[vh]$/i.exec(spelling)?.[0].toUpperCase() ?? ''
}

/** A History or Super rule without its suffix, which may follow both halves of an alternating rule. */
function plainSpelling(spelling: string): string | undefined {
  if (!MARKS_SUFFIX.test(spelling)) return undefined
  const halves = spelling
    .split('|')
    .map((half) => half.replace(MARKS_SUFFIX, '') || LIFE)
    .map((half) => ruleNamed(half) ?? rarerRuleNamed(half) ?? half)
  return halves.every((half) => isSpeltOrNamed(half) && !MARKS_SUFFIX.test(half))
    ? halves.join('|')
    : undefined
}
