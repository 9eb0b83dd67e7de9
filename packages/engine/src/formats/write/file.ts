import { LifeError } from '../../errors'
import { gridRect, type AnyGrid } from '../../topology/grid'
import { containsRect, type Rect } from '../../topology/rect'
import type { Point } from '../../topology/wrap'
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
export type FileRule = Pick<
  Rule,
  'name' | 'states' | 'file' | 'forGolly' | 'allowsShift' | 'viewerFile'
>

/** What a writer is given. The cells are in the file's own coordinates. */
export interface PatternFile extends Notes {
  tree: CellTree
  generation: number
  rule: FileRule
  grid?: AnyGrid
  /** The rule with its grid suffix, unless the pattern names neither. */
  ruleText?: string
  /** Where the board's cell 0, 0 is, if the rule depends on a cell's place. */
  home?: Point
}

export function fileOf(pattern: PatternData, rule: FileRule): PatternFile {
  const { generation, grid } = pattern
  let { tree } = pattern
  // Files centre their grids on the origin.
  const [x, y] = [grid?.columns ?? 0, grid?.rows ?? 0].map((side) => -(side >> 1))
  if (grid) {
    if (tree.bounds && !containsRect(gridRect(grid), tree.bounds)) {
      throw new LifeError('does-not-fit', 'The pattern has cells outside its own grid.')
    }
    tree = translate(tree, x, y)
  }
  const ruleText = (pattern.rule ?? grid) && formatRule(rule.name, grid)
  return {
    ...fileNotes(pattern),
    tree,
    generation,
    rule,
    grid,
    ruleText,
    home: rule.allowsShift && { x, y },
  }
}

/** The box to draw. A dead column or row makes its corner like `home`, for a reader that ignores its position. */
export function boxOf({ tree: { bounds }, home }: Pick<PatternFile, 'tree' | 'home'>): Rect | null {
  if (!bounds || !home) return bounds
  const [left, top] = [(bounds.x ^ home.x) & 1, (bounds.y ^ home.y) & 1]
  return {
    x: bounds.x - left,
    y: bounds.y - top,
    width: bounds.width + left,
    height: bounds.height + top,
  }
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
