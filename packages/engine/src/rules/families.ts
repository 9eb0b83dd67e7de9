import { LifeError } from '../errors'
import { isSpeltOrNamed } from './life/isSpeltOrNamed'
import { readLife, TABLE_NAME } from './life/readLife'
import { rarerRuleNamed } from './moreNames'
import { ruleNamed } from './names'
import type { ReadPart } from './part'
import { withPlaces } from './places/withPlaces'
import { READERS } from './readers'
import { LIFE, type Rule, type RuleContext, type RuleOptions, type RuleReader } from './rule'

type FurtherReader = (...args: [...Parameters<RuleReader<Rule>>, ReadPart]) => Rule | undefined

const VON_NEUMANN = /^(jvn-?29|nobili-?32|hutton-?32)$/i

/** Reads a rule of any family. Whatever runs only Life does without it, and so without their code. */
export const everyFamily: RuleReader<Rule> = (spelling, refuse, options) => {
  const { ruleFiles = [] } = options
  if (!Array.isArray(ruleFiles) || ruleFiles.some((file) => typeof file !== 'string')) {
    throw new LifeError('bad-argument', 'ruleFiles must be an array of the texts of .rule files.')
  }
  const readPart: ReadPart = (part) => everyFamily(part, refuse, options)
  for (const read of READERS as readonly FurtherReader[]) {
    const rule = read(spelling, refuse, options, readPart)
    // Golly's own rule files have one for Life, which must not slow it down.
    if (rule && ruleNamed(spelling) === LIFE && runsAs(rule, readLife(LIFE, refuse))) break
    if (rule) return withPlaces(rule)
  }
  const advice = 'give the text of its .rule file in ruleFiles, or after the "!" of the RLE'
  if (VON_NEUMANN.test(spelling)) {
    refuse(`is one of von Neumann's, which are not built in: ${advice}`, 'unsupported-rule')
  }
  const named = rarerRuleNamed(spelling)
  if (named) return everyFamily(named, refuse, options)
  if (isSpeltOrNamed(spelling)) return readLife(spelling, refuse)
  return refuse(
    `is unknown: write one like B3/S23, or a name like HighLife. If it is a rule table, ${advice}`,
    TABLE_NAME.test(spelling) ? 'unsupported-rule' : 'bad-rule',
  )
}

/** Whether a table has two states, and gives what another rule does in each of the 512 squares. */
function runsAs(table: Rule, other: Rule): boolean {
  const squares = Array.from({ length: 512 }, (_, bits) =>
    Uint8Array.from({ length: 9 }, (_, at) => (bits >> at) & 1),
  )
  return (
    table.states === 2 &&
    squares.every((cells) => table.next(cells, 4, 3, 0) === other.next(cells, 4, 3, 0))
  )
}

/** The caller's options, with every family at hand. */
export const withEveryFamily = (options?: RuleOptions): RuleContext => ({
  ...options,
  families: everyFamily,
})
