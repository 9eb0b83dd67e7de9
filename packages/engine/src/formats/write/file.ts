import { LifeError } from '../../errors'
import { gridRect, type AnyGrid } from '../../topology/grid'
import { containsRect } from '../../topology/rect'
import { translate } from '../../pattern/move'
import type { PatternData, PatternInfo } from '../../pattern/pattern'
import type { CellTree } from '../../pattern/tree'
import { formatRule } from '../../rules/formatRule'
import type { Rule } from '../../rules/rule'
import { checkCommentCount } from '../read/draft'

/**
 * A name, an author and comments, each of which is safe to write as one line. A line break starts
 * another comment, or in a name or author becomes a space.
 */
export interface Notes {
  name: string
  author: string
  comments: string[]
}

/** All that a writer needs to know of a rule. */
export type FileRule = Pick<Rule, 'name' | 'states' | 'file' | 'forGolly'>

/** What a writer is given. The cells are in the file's own coordinates. */
export interface PatternFile extends Notes {
  tree: CellTree
  generation: number
  rule: FileRule
  grid?: AnyGrid
  /** The rule with its grid suffix, unless the pattern names neither. */
  ruleText?: string
}

export function fileOf(pattern: PatternData, rule: FileRule): PatternFile {
  const { generation, grid } = pattern
  let { tree } = pattern
  if (grid) {
    if (tree.bounds && !containsRect(gridRect(grid), tree.bounds)) {
      throw new LifeError('does-not-fit', 'The pattern has cells outside its own grid.')
    }
    // Files centre their grids on the origin.
    tree = translate(tree, -((grid.columns ?? 0) >> 1), -((grid.rows ?? 0) >> 1))
  }
  const ruleText = (pattern.rule ?? grid) && formatRule(rule.name, grid)
  return { ...fileNotes(pattern), tree, generation, rule, grid, ruleText }
}

/** Golly reads the overflow of a very long line as data. */
const LINE = /.{1,2000}/gu
const LINE_BREAK = /\r\n|[\n\v\f\r\x85\u2028\u2029]/

function fileNotes({ name = '', author = '', comments }: PatternInfo): Notes {
  const pieces = (line: string): string[] => line.replace(/[^\P{Cc}\t]/gu, ' ').match(LINE) ?? ['']
  const [names, authors] = [name, author].map((text) =>
    pieces(String(text).split(LINE_BREAK).join(' ').trim()),
  )
  const lines = comments.flatMap((comment) => String(comment).split(LINE_BREAK).flatMap(pieces))
  checkCommentCount(lines.length + names.length + authors.length - 2)
  return {
    name: names[0],
    author: authors[0],
    comments: [...names.slice(1), ...authors.slice(1), ...lines],
  }
}

export const asLines = (lines: (string | false)[]): string =>
  lines.map((line) => (line ? `${line.trimEnd()}\n` : '')).join('')

/** The notes as #N, #O and #C lines. */
export const taggedNotes = ({ name, author, comments }: Notes): string =>
  asLines([name && `#N ${name}`, author && `#O ${author}`, ...comments.map((text) => `#C ${text}`)])

/** A rule file from its first line that counts, with plain line ends. */
export const ruleSection = (file: string): string =>
  `${file
    .slice(Math.max(0, file.search(/@RULE/)))
    .trimEnd()
    .split(LINE_BREAK)
    .join('\n')}\n`

export function checkState(state: number, { name, states }: FileRule): void {
  if (state < states) return
  throw new LifeError('does-not-fit', `A cell has state ${state}, which the rule ${name} lacks.`)
}
