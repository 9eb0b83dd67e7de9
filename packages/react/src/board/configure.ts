import { checkInteger } from '@engine/limits'
import { sameCells } from '@engine/pattern/compare'
import { unwrapPattern } from '@engine/pattern/pattern'
import { parseRule } from '@engine/rules/parseRule'
import { resolveGrid } from '@engine/setup'
import { checked, checkPositive, checkRegion, type Settings } from './checks'
import type { Core } from './core'
import { install } from './install'
import { DEFAULT_CELL_SIZE, DEFAULT_SPEED, type BoardOptions } from './options'
import { reshape, setCellSize, sized } from './reshaping'
import { hasSize, restart, worldOf } from './start'

/** The settings that the options ask for, defaults included. */
export const settingsOf = (options: BoardOptions): Required<Omit<Settings, 'tool'>> => ({
  speed: options.speed ?? options.defaultSpeed ?? DEFAULT_SPEED,
  stopWhen: options.stopWhen ?? 'never',
  colorMode: options.colorMode ?? 'mono',
  palette: options.palette ?? 'default',
  readOnly: Boolean(options.readOnly),
  following: Boolean(options.following),
})

export function checkOptions(options: BoardOptions): void {
  checked(settingsOf(options))
  checkPositive('cellSize', options.cellSize ?? DEFAULT_CELL_SIZE)
  if (options.defaultView) checkRegion(options.defaultView)
  if (options.history && options.history !== true)
    checkInteger("history's memoryLimit", options.history.memoryLimit, 0)
}

const SETTINGS = ['speed', 'stopWhen', 'colorMode', 'palette', 'readOnly', 'following'] as const
/** These matter after the start only as the mending of a bad value. */
const DEFAULTS = ['defaultRule', 'defaultSpeed', 'defaultView'] as const
const GRID = ['topology', 'columns', 'rows'] as const
const TUNING = ['algorithm', 'memoryLimit'] as const

/** Applies the options that have changed since the last render, and leaves the rest alone. */
export function configure(core: Core, options: BoardOptions): void {
  const previous = core.options
  core.options = options
  const changed = (...names: (keyof BoardOptions)[]): boolean =>
    names.some((name) => !sameValue(options[name], previous[name]))
  const newCells = !sameContent(options, previous)
  if (changed('running') && options.running !== undefined)
    core.set({ running: Boolean(options.running) })
  if (
    !newCells &&
    !changed('rule', 'cellSize', 'history', ...DEFAULTS, ...SETTINGS, ...GRID, ...TUNING)
  )
    return

  // A board whose options were refused has nothing to keep, and starts over.
  const restarts = newCells || (core.startFailed && core.state.population === 0)
  if (core.state.error) core.set({ error: null })
  const settings = settingsOf(options)
  try {
    for (const name of SETTINGS) if (changed(name)) core.set(checked({ [name]: settings[name] }))
  } catch (error) {
    core.background(() => Promise.reject(error))
  }
  if (changed('cellSize')) {
    core.background(() => setCellSize(core, options.cellSize ?? DEFAULT_CELL_SIZE))
  }
  if (restarts) {
    core.interruptions++
    return core.background(() => restart(core))
  }
  if (changed('rule', ...GRID)) core.background(() => followWorld(core, previous, changed(...GRID)))
  if (changed(...TUNING)) {
    core.background(async () => core.driver.open(await core.driver.save(), core.driver.origin))
  }
}

/** Follows a new rule or grid from the parent. */
async function followWorld(core: Core, previous: BoardOptions, newGrid: boolean): Promise<void> {
  const { options, state, awaitingRule } = core
  const parsed = options.rule === undefined ? undefined : parseRule(options.rule)
  const rule = parsed?.rule.name ?? state.rule
  if (!newGrid && awaitingRule?.pattern.rule === rule) {
    return install(core, awaitingRule, { commit: () => core.leave() })
  }
  const hadSuffix = previous.rule?.includes(':')
  if (!newGrid && !parsed?.grid && !hadSuffix) {
    return reshape(core, { rule, grid: state.grid ?? undefined, fills: state.fills })
  }
  const world = worldOf(options)
  const fills = !hasSize(world)
  await reshape(core, { rule, grid: sized(core, resolveGrid(world), fills), fills })
  core.gridAsked = world.topology !== undefined || !fills
}

const sameValue = (a: unknown, b: unknown): boolean =>
  Object.is(a, b) || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b))

/** An inline `parsePattern(text)` is a new object on every render, and yet the same pattern. */
function sameContent(a: BoardOptions, b: BoardOptions): boolean {
  if (a.pattern === b.pattern) {
    return a.pattern !== undefined || sameValue(a.soup, b.soup)
  }
  if (typeof a.pattern !== 'object' || typeof b.pattern !== 'object') return false
  try {
    const [{ tree: treeA, ...infoA }, { tree: treeB, ...infoB }] = [a.pattern, b.pattern].map(
      unwrapPattern,
    )
    return sameValue(infoA, infoB) && sameCells(treeA, treeB)
  } catch {
    // Two things that are not patterns are alike, or an inline one would fail on every render.
    return !a.pattern?.cells && !b.pattern?.cells
  }
}
