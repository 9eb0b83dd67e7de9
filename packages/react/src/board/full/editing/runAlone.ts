import { findPeriod, type Repetition } from '@engine/analysis'
import { LifeError } from '@engine/errors'
import { spell } from '@engine/limits'
import {
  cellsOf,
  finish,
  patternData,
  translate,
  treeOf,
  type Cell,
  type CellTree,
  type PatternData,
} from '@engine/pattern'
import { placePattern, LIFE, ruleOf } from '@engine/rules'
import { createDirectStepper, resolveTuning } from '@engine/steppers'
import { wrapCell, type AnyGrid } from '@engine/topology'
import { inThread, type Call } from '../../../runner/connection'
import { WORKER_SLICE_MS } from '../../../runner/driver'
import { MAX_EDITED_CELLS } from '../../../runner/edit'
import { NO_VIEW } from '../../../runner/frame'
import { nextTask } from '../../../runner/nextTask'
import { Runner } from '../../../runner/runner'
import { HEAVY, isSmall, LIGHT, weightOf } from '../../../runner/weight'
import type { Full } from '../full'
import { identify, inWorker } from '../jobs'

/** A worker counts its population only for a frame that shows some cell. */
const ONE_CELL = { ...NO_VIEW, viewport: { ...NO_VIEW.viewport, columns: 1, rows: 1 } }

/** Periods up to this are looked for on this thread, where even a pattern that explodes takes little time. */
const QUICK_PERIOD = 48

/** What some cells would be so many generations later, or earlier, with nothing else on their grid. */
export async function runAlone(
  full: Full,
  tree: CellTree,
  generations: number,
  { grid, generation }: Pick<PatternData, 'grid' | 'generation'>,
): Promise<CellTree> {
  checkPopulation(tree)
  // A new offset withdraws the brush's forecast, and the next one waits for this run to end.
  const { brush, brushOffset } = full.store.getState()
  if (brush) full.store.changeBrush(brush, { ...brushOffset })
  const { rule = LIFE, ruleFile } = full.document().start
  const given = patternData(tree, { rule, ruleFile, grid, generation: generation % 2 })
  const cells = placePattern(given, rule, grid, full.rules.context(given))
  // Under a rule that alternates, an odd count would put the cells out of step with the board.
  const odd = ruleOf(cells, full.rules.families).alternates ? generations % 2 : 0
  const count = generations + odd
  return count < 0 ? runBackward(full, cells, -count) : runForward(full, cells, count)
}

function checkPopulation({ population }: { population: number }): void {
  if (population > MAX_EDITED_CELLS)
    throw new LifeError('limit', `At most ${spell(MAX_EDITED_CELLS)} cells can be advanced.`)
}

/** Whether a run is best done on this thread. A worker takes longer to start than a held key takes to repeat. */
const isQuick = ({ host }: Full, cells: PatternData, generations: number): boolean =>
  weightOf(cells, resolveTuning(host.options)) !== HEAVY &&
  isSmall(cells.tree.population, generations)

async function runForward(full: Full, cells: PatternData, generations: number): Promise<CellTree> {
  const tuning = resolveTuning(full.host.options)
  const target = cells.generation + generations
  async function run(call: Call): Promise<CellTree> {
    let frame = await call('open', { cells, start: cells }, tuning, NO_VIEW)
    while (frame.generation < target) {
      frame = await call('advance', target - frame.generation, WORKER_SLICE_MS, ONE_CELL)
      checkPopulation(frame)
      if (frame.generation < target) await nextTask()
    }
    return (await call('snapshot')).tree
  }
  if (!isQuick(full, cells, generations)) return inWorker(full, 'edit', run)
  const { call, close } = inThread(LIGHT, new Runner(createDirectStepper))
  return run(call).finally(close)
}

async function repetitionOf(full: Full, cells: PatternData): Promise<Repetition> {
  const found =
    isQuick(full, cells, QUICK_PERIOD) &&
    finish(findPeriod(cells, QUICK_PERIOD, createDirectStepper))
  if (found) return found
  const { kind, period = 1, dx = 0, dy = 0 } = await identify(full, cells)
  if (kind !== 'still-life' && kind !== 'oscillator' && kind !== 'spaceship') {
    const message = 'Only a still life, an oscillator or a spaceship can be taken backward.'
    throw new LifeError('bad-argument', message)
  }
  return { period, dx, dy }
}

/** Goes back by whole periods, which only moves the cells, and forward by what is left over. */
async function runBackward(full: Full, cells: PatternData, generations: number): Promise<CellTree> {
  const { period, dx, dy } = await repetitionOf(full, cells)
  const laps = Math.ceil(generations / period)
  const phase = await runForward(full, cells, laps * period - generations)
  return treeOf(landed(translate(phase, -laps * dx, -laps * dy), cells.grid))
}

function* landed(tree: CellTree, grid?: AnyGrid): Generator<Cell> {
  for (const [x, y, state] of cellsOf(tree)) {
    const cell = wrapCell(grid, x, y)
    if (!cell) throw new LifeError('does-not-fit', 'That far back, it would be off the board.')
    yield [cell.x, cell.y, state]
  }
}
