import { LifeError, type LifeWarning } from '../errors'
import { checkPosition } from '../limits'
import { CellWriter } from '../pattern/cellWriter'
import { framed } from '../pattern/move'
import { patternData, type PatternData } from '../pattern/pattern'
import { finite, type Topology } from '../topology/grid'
import { checkCell } from './checkCell'
import { gridUnder } from './gridUnder'
import { parseRule } from './parseRule'
import { LIFE, type RuleContext, type RuleOptions } from './rule'
import { resolveGrid } from './world'

/** Rows from the top, each with its cells' states from the left. `true` is 1, and `false` is 0. */
type Rows = readonly (readonly (number | boolean)[])[]
/** Cells by their places. A state that is left out is 1. */
type Cells = Iterable<readonly [x: number, y: number, state?: number]>

/** What `createPattern` takes: the states of rows from the top, or the cells that are not dead. */
export type PatternSpec = ({ rows: Rows } | { cells: Cells }) &
  RuleOptions & {
    /** Any spelling or well-known name, perhaps with a grid suffix. */
    rule?: string
    /**
     * With a finite one, rows are the whole board, margins included. Cells keep their places on a
     * board that reaches from 0, 0 to the furthest of them. A suffix on `rule` gives any other size.
     */
    topology?: Topology
  }

export function createPatternData(
  spec: PatternSpec,
  families?: RuleContext['families'],
): PatternData {
  const { cells, columns, rows } = contentOf(spec)
  const context = { ruleFiles: spec.ruleFiles, marks: spec.marks, families }
  const { rule, grid: suffix } = parseRule(spec.rule ?? LIFE, context)
  const { topology } = spec
  const size = topology && (suffix === 'infinite' || !finite(suffix)) && { columns, rows }
  const asked = resolveGrid({ ...context, rule: spec.rule, topology, ...size })
  const warnings: LifeWarning[] = []
  const grid = gridUnder(rule, asked, context, warnings)
  const writer = new CellWriter()
  for (const [x, y, state] of cells) {
    checkCell(x, y, state, rule, grid)
    writer.run(x, y, 1, state)
  }
  const name = spec.rule === undefined ? undefined : rule.name
  const picture = 'rows' in spec ? { x: 0, y: 0, width: columns, height: rows } : undefined
  return patternData(framed(writer.finish(), picture), {
    rule: name,
    ruleFile: rule.file,
    grid,
    warnings,
  })
}

interface Content {
  cells: Iterable<readonly number[]>
  columns: number
  rows: number
}

function contentOf(spec: PatternSpec): Content {
  const { rows, cells } = (spec ?? {}) as { rows?: Rows; cells?: Cells }
  if (!cells && isList(rows) && rows.every(isList)) return fromRows(rows)
  if (!rows && typeof cells === 'object' && cells?.[Symbol.iterator]) return fromCells(cells)
  throw new LifeError(
    'bad-argument',
    'createPattern takes either rows, an array of arrays of states, or cells, a list of [x, y].',
  )
}

const isList = (value: unknown): value is readonly unknown[] =>
  Array.isArray(value) || ArrayBuffer.isView(value)

function fromRows(rows: Rows): Content {
  function* cells(): Generator<number[]> {
    for (const [y, row] of rows.entries()) {
      for (const [x, state] of row.entries())
        if (state !== false && state !== 0) yield [x, y, state === true ? 1 : state]
    }
  }
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0)
  return { cells: cells(), columns, rows: rows.length }
}

function fromCells(cells: Cells): Content {
  const latest = new Map<string, number[]>()
  let [columns, rows] = [1, 1]
  for (const cell of cells) {
    if (!isList(cell)) throw new LifeError('bad-argument', 'A cell is [x, y] or [x, y, state].')
    const [x, y, state = 1] = cell
    checkPosition(x, y)
    latest.set(`${x},${y}`, [x, y, state])
    ;[columns, rows] = [Math.max(columns, x + 1), Math.max(rows, y + 1)]
  }
  return { cells: latest.values(), columns, rows }
}
