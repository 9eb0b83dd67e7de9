import { LifeError } from '../errors'
import { checkChoice, checkInteger, MAX_GENERATION } from '../limits'
import type { PatternData } from '../pattern/pattern'
import type { Work } from '../pattern/work'
import { ruleOf } from '../rules/parseRule'
import type { RuleContext } from '../rules/rule'
import { withoutIdleMarks } from '../rules/withoutMarks'
import { fileOf, type PatternFile } from './write/file'
import { writeLife106 } from './write/life106'
import { writeMacrocell } from './write/macrocell'
import { writePlaintext } from './write/plaintext'
import { writeRle } from './write/rle'

/** The formats that can be written. Only RLE and macrocell hold more than two states. */
export type PatternFormat = 'rle' | 'plaintext' | 'life106' | 'macrocell'

const WRITERS: Record<PatternFormat, (file: PatternFile) => Work<string>> = {
  rle: writeRle,
  plaintext: writePlaintext,
  life106: writeLife106,
  macrocell: writeMacrocell,
}

export function formatPatternData(
  given: PatternData,
  format: PatternFormat = 'rle',
  families?: RuleContext['families'],
): Work<string> {
  checkChoice('The format', format, Object.keys(WRITERS))
  const holdsLiveCellsOnly = format === 'plaintext' || format === 'life106'
  const pattern = holdsLiveCellsOnly ? withoutIdleMarks(given, families) : given
  checkInteger("A pattern's generation", pattern.generation, 0, MAX_GENERATION)
  const rule = ruleOf(pattern, families)
  const { generation } = pattern
  if (rule.alternates && generation % 2 && holdsLiveCellsOnly) {
    const cause = `That format has no generation, and under ${rule.name} an odd one has another future`
    throw new LifeError('does-not-fit', `${cause}. Step once, or use RLE.`)
  }
  return WRITERS[format](fileOf(pattern, rule))
}
