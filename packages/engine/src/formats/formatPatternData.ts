import { LifeError } from '../errors'
import { gridRect } from '../topology/grid'
import { checkChoice, checkInteger, MAX_GENERATION } from '../limits'
import { translate } from '../pattern/move'
import type { PatternData } from '../pattern/pattern'
import type { Work } from '../pattern/work'
import { containsRect } from '../topology/rect'
import { ruleOf } from '../rules/parseRule'
import { formatRule } from '../rules/formatRule'
import type { RuleContext } from '../rules/rule'
import { withoutIdleMarks } from '../rules/withoutMarks'
import { fileNotes, type PatternFile } from './write/file'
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
  const { generation, grid } = pattern
  if (rule.alternates && generation % 2 && holdsLiveCellsOnly) {
    const cause = `That format has no generation, and under ${rule.name} an odd one has another future`
    throw new LifeError('does-not-fit', `${cause}. Step once, or use RLE.`)
  }
  let { tree } = pattern
  if (grid) {
    if (tree.bounds && !containsRect(gridRect(grid), tree.bounds)) {
      throw new LifeError('does-not-fit', 'The pattern has cells outside its own grid.')
    }
    // Files centre their grids on the origin.
    tree = translate(tree, -((grid.columns ?? 0) >> 1), -((grid.rows ?? 0) >> 1))
  }
  return WRITERS[format]({
    ...fileNotes(pattern),
    tree,
    generation,
    rule,
    grid,
    ruleText: (pattern.rule ?? grid) && formatRule(rule.name, grid),
  })
}
