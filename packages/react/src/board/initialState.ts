import type { LifeError } from '@engine/errors'
import type { PatternData } from '@engine/pattern/pattern'
import { cellAt } from '@engine/pattern/tree'
import { toLifeError } from '../runner/toLifeError'
import { checkOptions, settingsOf } from './checks'
import { UNMEASURED } from './core'
import { overview } from './framing'
import { DEFAULT_CELL_SIZE, type BoardOptions } from './options'
import { readAtOnce } from './readAtOnce'
import { NO_PATTERN, startingMoment } from './start'
import { describePattern, type BoardState } from './state'

/** What can be known of a board with no DOM and no waiting, which is also what a server renders. */
export function initialState(options: BoardOptions): { state: BoardState; pattern: PatternData } {
  let error: LifeError | null = null
  const attempt = <T>(make: () => T): T | undefined => {
    try {
      return make()
    } catch (cause) {
      error ??= toLifeError(cause)
    }
  }
  // One bad option falls back to its default, and leaves the others standing.
  const sound: BoardOptions = Object.fromEntries(
    Object.entries(options).filter(([name, value]) =>
      attempt(() => (checkOptions({ [name]: value }), true)),
    ),
  )
  const cellSize = sound.cellSize ?? DEFAULT_CELL_SIZE
  const source = attempt(() =>
    options.pattern === undefined ? undefined : readAtOnce(options.pattern),
  )
  const { pattern, fills } =
    attempt(() => startingMoment(source ?? NO_PATTERN, options, null, cellSize)) ??
    attempt(() => startingMoment(NO_PATTERN, options, null, cellSize)) ??
    startingMoment(NO_PATTERN, {}, null, cellSize)

  const { tree, generation, warnings } = pattern
  const description = describePattern(pattern)
  const state: BoardState = {
    ...settingsOf(sound),
    ...description,
    generation,
    population: tree.population,
    bounds: tree.bounds,
    cellAt: (x, y) => cellAt(tree, x, y),
    running: Boolean(options.running ?? options.defaultRunning),
    settled: null,
    fills,
    cellSize,
    camera: overview({ grid: description.grid, bounds: tree.bounds, fills }, UNMEASURED, cellSize),
    cursor: null,
    tool: 'draw',
    brush: null,
    selection: null,
    inspecting: false,
    inspection: null,
    progress: null,
    canUndo: false,
    canRedo: false,
    timeline: { start: generation, end: generation },
    warnings,
    error,
  }
  return { state, pattern }
}
