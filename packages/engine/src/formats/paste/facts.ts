import { formatRule } from '../../rules/formatRule'
import { LIFE } from '../../rules/rule'
import { checkGrid, type Grid } from '../../topology/grid'
import type { Draft } from '../read/draft'
import type { Lines } from '../read/lines'
import { ruleOn } from '../read/ruleLine'
import { ruleStatedBy } from './statedRule'

const LABELLED = /^(?:[#!%]|const|let|var)?\s*(\w+)\s*[:=,;\t][\s"']*([^"']*[^"'\s,;])/
/** A line that says nothing: a size, empty cells, or the brackets and quotes of source code. */
const EMPTY = /^(\d+\s*[x×]\s*\d+|sep=.|[\s,;"'`()[\]{}]*)$/

const EDGES_KEY = /^(topology|wrap(s|ped|ping|_?around|_?edges)?|torus|toroidal|edges|boundary)$/i
const EDGES: [RegExp, Grid['topology'] | 'infinite'][] = [
  [/^(true|yes|1|torus|toroidal|periodic|wrap\w*)$/i, 'torus'],
  [/^(false|no|0|bounded|finite|dead|fixed)$/i, 'bounded'],
  [/^klein/i, 'klein'],
  [/^cross/i, 'cross-surface'],
  [/^sphere$/i, 'sphere'],
  [/^(infinite|unbounded)$/i, 'infinite'],
]

/** What the text round some bare cells says of them. */
export class Facts {
  #columns?: number
  #rows?: number
  #topology?: Grid['topology'] | 'infinite'

  constructor(readonly draft: Draft) {}

  /** Takes a key and its value, and says whether they were understood. */
  take(key: string, value: string, line: number): boolean {
    const { draft } = this
    const number = /^\d+(\.0*)?$/.test(value) ? Number(value) : undefined
    if (/^rule(s|_?string)?$/i.test(key)) draft.setRule(value, line)
    else if (/^(name|title)$/i.test(key)) draft.name ??= value
    else if (/^author$/i.test(key)) draft.author ??= value
    else if (/^(description|comments?)$/i.test(key)) draft.comment(value)
    else if (EDGES_KEY.test(key))
      return Boolean((this.#topology = EDGES.find(([form]) => form.test(value))?.[1]))
    else if (/^(version|population)$/i.test(key)) return true
    else if (number === undefined) return false
    else if (/^generation$/i.test(key)) draft.setGeneration(value.replace(/\..*/, ''))
    else if (/^(w|width|cols|columns)$/i.test(key)) this.#columns = number
    else if (/^(h|height|rows)$/i.test(key)) this.#rows = number
    // A size is one number, or two in turn.
    else if (/^size$/i.test(key)) [this.#columns, this.#rows] = [this.#columns ?? number, number]
    else return false
    return true
  }

  /** Takes a line from beside the cells, and says whether it was understood. */
  takeLine({ line, number }: Lines): boolean {
    if (EMPTY.test(line)) return true
    const [, key, value] = LABELLED.exec(line.slice(0, 500)) ?? []
    if (key && this.take(key, value, number)) return true
    const rule = ruleOn(line) ?? ruleStatedBy(line, this.draft.context)
    if (rule) this.draft.setRule(rule, number)
    else if (!isWorded(line)) return false
    else if (line[0] === '#') this.draft.note(line)
    else this.draft.comment(line.slice(1))
    return true
  }

  /** Takes a line from among the cells, if it is a comment. */
  takeComment(lines: Lines): void {
    if (isWorded(lines.line)) this.takeLine(lines)
  }

  /** Gives the draft its board, once all is said. A picture's own size stands in for a missing one. */
  finish(size: number[] = []): void {
    const { draft } = this
    const [columns, rows] = [this.#columns ?? size[0], this.#rows ?? size[1]]
    const topology = this.#topology
    if (columns && rows) draft.frame = { x: 0, y: 0, width: columns, height: rows }
    if (!topology || topology === 'infinite' || draft.grid) return
    if (!columns || !rows)
      return draft.warn('text-ignored', "Ignored the board's edges, as it has no width and height.")
    const grid = { topology, columns, rows, ...(topology === 'klein' && { twist: 'y' as const }) }
    checkGrid(grid)
    draft.setRule(formatRule(draft.rule?.rule.name ?? LIFE, grid))
  }
}

/** Whether a line is a comment, and not a row that begins with #. */
const isWorded = (line: string): boolean => /^[#!].*[a-z]{2}|^#r/i.test(line)
