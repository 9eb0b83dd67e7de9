import { LifeError, type LifeWarning } from '@engine/errors'
import { wrapPattern } from '@engine/formats'
import { landAt, NO_CELLS, patternData, type PatternData } from '@engine/pattern'
import {
  contextOf,
  latticeOf,
  LIFE,
  parseRule,
  placePattern,
  withoutIdleMarks,
  withoutMarks,
} from '@engine/rules'
import { finite, gridRect, sameGrid, type AnyGrid, type Lattice } from '@engine/topology'
import { LIGHT_CELLS } from '../../../runner/weight'
import type { Document } from '../../core/document/document'
import { filling, resizedGrid } from '../../core/document/filling'
import { gridChoice, hasSize } from '../../core/document/placeStart'
import { ontoBoard } from '../../core/document/regions'
import type { PatternSource } from '../../core/document/source'
import { siteOf } from '../../core/siteOf'
import { read, withPastes } from '../../core/sources'
import { change } from '../change'
import type { Full } from '../full'

const SCRIPT_LEFT_OUT: LifeWarning = {
  code: 'script-ignored',
  message: "Only the cells were pasted. The pattern's script plays when it is opened.",
}

/** What `open` takes besides the pattern. */
export interface OpenOptions {
  /** Has a finite grid go on to follow the element's size. */
  fill?: boolean
  /** An earlier generation of the same cells, such as a saved `state.runStart`, to go back as far as. */
  runStart?: PatternSource
}

export async function load(full: Full, source: PatternSource): Promise<void> {
  await replace(full, await read(full, source), loaded)
}

export async function open(
  full: Full,
  source: PatternSource,
  options?: OpenOptions,
): Promise<void> {
  const [cells, { fill = false, runStart }] = [await read(full, source), options ?? {}]
  const start = runStart ? await read(full, runStart) : cells
  const sameWorld =
    (start.rule ?? LIFE) === (cells.rule ?? LIFE) && sameGrid(start.grid, cells.grid)
  if (!sameWorld || start.generation > cells.generation) {
    const needs = "the pattern's rule and grid, and no later a generation"
    throw new LifeError('bad-argument', `runStart must have ${needs}.`)
  }
  if (start.generation === cells.generation) {
    return replace(full, cells, (full, whole) => {
      const next = opened(full, whole, fill)
      return { ...next, start: { ...next.start, grid: resizedGrid(next, siteOf(full)) } }
    })
  }
  // The run opens part of the way through, with no need to replay it.
  const placed = await withPastes(full, start, (whole) => opened(full, whole, fill))
  // If it was saved without its script's pastes, adding those now would change the saved cells.
  const next = placed.scriptGuesses ? opened(full, start, fill) : placed
  const present = { ...next.start, tree: cells.tree, generation: cells.generation }
  const at = { cells: present, end: cells.generation }
  await change(full, next, { cause: 'load', camera: 'overview', at })
  full.history.addCheckpoint(next.start, present)
}

export async function paste(full: Full, source: PatternSource): Promise<void> {
  const pattern = await read(full, source)
  // A parent that keeps only cells would lose a rule, a grid or a generation that came with them.
  if ((await suitsBrush(full, pattern)) || full.host.controls('cells'))
    return makeBrush(full, pattern)
  const { options } = full.host
  await full.rules.load(options.rule)
  // An app that gave the board a size has laid its page out round that.
  const keepsSize = hasSize(options, siteOf(full).rules)
  await replace(full, pattern, keepsSize ? loaded : opened)
}

async function replace(
  full: Full,
  pattern: PatternData,
  lay: (full: Full, pattern: PatternData) => Document,
): Promise<void> {
  const next = await withPastes(full, pattern, (whole) => lay(full, whole))
  if (full.host.script?.read(pattern)?.autostart === false) full.run.set(false)
  await change(full, next, { cause: 'load', camera: 'overview' })
}

/** The pattern under its own rule, on its own grid. */
function opened(full: Full, pattern: PatternData, fill = false): Document {
  const [site, { chosenRule }] = [siteOf(full), full.document()]
  const start = placePattern(pattern, pattern.rule ?? LIFE, pattern.grid, site.rules)
  return { start, chosenRule, ...gridChoice(start, site, { fills: fill, asked: fill }) }
}

/** The pattern on the present grid, unless that came with the last pattern. */
function loaded(full: Full, pattern: PatternData): Document {
  const { host, rules } = full
  const { start: present, gridFrom, chosenRule } = full.document()
  // Outside React nobody is asked about a change of rule, so a `rule` option holds against any pattern's.
  const keepsRule = host.options.rule !== undefined && !host.parent
  const { rule = LIFE, ruleFile } = keepsRule
    ? present
    : pattern.rule
      ? pattern
      : (chosenRule ?? {})
  const context = rules.context({ ruleFile })
  const lattice = latticeOf(parseRule(rule, contextOf(pattern, context)).rule)
  const asked = gridFrom !== 'pattern'
  const grid = asked ? gridForLoad(full, pattern, lattice) : pattern.grid
  const start = placePattern(pattern, rule, grid, context)
  const fills = gridFrom === 'element'
  return { start, chosenRule, ...gridChoice(start, siteOf(full), { fills, asked }) }
}

/** The present grid. If the old cells were holding that at its size, it fills its element again. */
function gridForLoad(full: Full, pattern: PatternData, lattice: Lattice): AnyGrid | undefined {
  const { start, gridFrom } = full.document()
  const grid = finite(start.grid)
  const refills = grid && gridFrom === 'element' && !sameGrid(grid, pattern.grid)
  return refills ? filling(grid, siteOf(full), lattice, gridRect(grid)) : start.grid
}

/** Whether a pattern's live cells would run here as they do under its own rule. */
function suitsRule({ document, rules: { families } }: Full, pattern: PatternData): boolean {
  const board = { ...document().start, tree: NO_CELLS }
  if ((pattern.rule ?? board.rule) === board.rule) return true
  return withoutIdleMarks(pattern, families).rule === withoutMarks(board, families).rule
}

/** Whether a brush can hold all that the pattern is. */
async function suitsBrush(full: Full, pattern: PatternData): Promise<boolean> {
  if (full.host.script?.showsMore(pattern)) return false
  const posted = await withPastes(full, pattern, (start) => ({ start, gridFrom: 'pattern' }))
  if (posted.scriptGuesses) return false
  const [{ bounds, population }, { grid }] = [pattern.tree, full.document().start]
  if (!bounds) throw new LifeError('no-pattern', 'The pasted pattern has no live cells.')
  const { columns = Infinity, rows = Infinity } = grid ?? {}
  const fits = bounds.width <= columns && bounds.height <= rows
  return fits && population <= LIGHT_CELLS && suitsRule(full, pattern)
}

function makeBrush(full: Full, pattern: PatternData): void {
  const [{ rule = LIFE, grid }, { camera, rules }] = [full.document().start, siteOf(full)]
  // Placing it on this board warns of what a brush leaves behind: a grid of its own, or its marks.
  const placed = placePattern(pattern, rule, grid, rules)
  const warnings = placed.warnings.filter(({ code }) =>
    code === 'rule-differs' ? !suitsRule(full, pattern) : code !== 'script-adds-cells',
  )
  if (full.host.script?.read(pattern)) warnings.push(SCRIPT_LEFT_OUT)
  const { tree, ...info } = pattern.rule ? placed : pattern
  const cells = { ...info, tree: landAt(tree, { x: 0, y: 0 }, full.store.getState().geometry) }
  const { width = 0, height = 0 } = cells.tree.bounds ?? {}
  const middle = { x: camera.x - width / 2, y: camera.y - height / 2, width, height }
  const { x, y } = ontoBoard(middle, grid)
  const brush = wrapPattern(patternData(cells.tree, { ...cells, grid: undefined }))
  full.store.pasteBrush(brush, { x: Math.floor(x), y: Math.floor(y) }, warnings)
}
