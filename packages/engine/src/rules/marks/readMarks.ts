import { readB0 } from '../b0/readB0'
import { isSpeltOrNamed } from '../life/isSpeltOrNamed'
import { lifeTraits } from '../life/lifeTraits'
import { neighbourBit } from '../life/neighbourBit'
import { MARKS_SUFFIX, readLife, readTable } from '../life/readLife'
import { nameOf, NEIGHBOURHOODS } from '../life/table'
import { ruleNamed } from '../names'
import { LIFE, type Refuse, type RuleBase, type RuleOptions, type Traits } from '../ruleBase'
import { nextMark } from './nextMark'
import { HISTORY_STATES, SUPER_STATES } from './states'

/** A two-state rule with the further states of History or Super, which mark cells and their past. */
export interface MarksRule extends RuleBase, Traits {
  readonly family: 'marks'
}

/** With `marks: false`, it leaves such a rule to be read as the plain one. */
export function readMarks(
  spelling: string,
  refuse: Refuse,
  { marks }: RuleOptions,
): MarksRule | undefined {
  const suffix = MARKS_SUFFIX.exec(spelling)?.[0].toLowerCase()
  if (marks === false || !suffix) return undefined
  const base = spelling.slice(0, -suffix.length)
  // A rarer name comes back here once `everyFamily` has spelt it out.
  if (!isSpeltOrNamed(base)) return undefined
  const plain = readB0(spelling, refuse) ?? readLife(spelling, refuse)
  if (plain.family !== 'life') {
    return refuse(
      'has marks and a background that strobes, which is not supported: marks: false drops them',
      'unsupported-rule',
    )
  }
  const [kind, states] = suffix === 'super' ? ['Super', SUPER_STATES] : ['History', HISTORY_STATES]
  // Marks reach the whole of the neighbourhood that is spelt, even where the plain rule pays no heed to it.
  const neighbourhood = neighbourhoodOf(base)
  const name = nameOf(readTable(base, refuse)[0], 2, neighbourhood)
  const traits = lifeTraits({ ...plain, name })
  const neighbours = [-1, 0, 1]
    .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
    .filter(({ x, y }) => NEIGHBOURHOODS[neighbourhood] & neighbourBit(x, y))
  const alive = new Uint8Array(9)

  return {
    ...traits,
    family: 'marks',
    name: (name === LIFE ? 'Life' : name) + kind,
    states: states.length,
    range: 1,
    neighbours,
    hasCensus: false,
    next(cells, at, stride) {
      let around = 0
      alive[4] = cells[at] & 1
      for (const { x, y } of neighbours) {
        const state = cells[at + y * stride + x]
        around |= 1 << state
        alive[4 + 3 * y + x] = state & 1
      }
      return nextMark(cells[at], plain.next(alive, 4, 3, 0) === 1, around)
    },
    stateName: (state) => states[state][0],
    stateColor: (state) => states[state][1],
    isAlive: (state) => state % 2 === 1,
    fate: (state, next, count) => traits.fate(state & 1, next & 1, count),
  }
}

/** The suffix of the neighbourhood that a rule is spelt in. A short MAP is von Neumann's. */
function neighbourhoodOf(spelling: string): string {
  if (/^map/i.test(spelling)) return spelling.length < 20 ? 'V' : ''
  return /[vh]$/i.exec(ruleNamed(spelling) ?? spelling)?.[0].toUpperCase() ?? ''
}
