import { checkGrid, gridRect, type Grid } from '@engine/topology/grid'
import { patternData, type PatternData } from '@engine/pattern/pattern'
import { NO_CELLS } from '@engine/pattern/tree'
import { parseRule } from '@engine/rules/parseRule'
import { LIFE } from '@engine/rules/rule'
import { placePattern, resolveGrid, type WorldOptions } from '@engine/rules/world'
import { visibleRect, type Size } from '../view/camera'
import { checkRegion } from './checks'
import type { Core } from './core'
import type { Moment } from './history'
import { install, startingAt } from './install'
import type { BoardOptions } from './options'
import { readAtOnce } from './readAtOnce'

export const NO_PATTERN = patternData(NO_CELLS)

export const worldOf = (options: BoardOptions): WorldOptions => ({
  rule: options.rule ?? options.defaultRule,
  topology: options.topology,
  columns: options.columns,
  rows: options.rows,
})

/** Whether the options give a size, by number or in the rule's suffix. */
export const hasSize = ({ rule, columns, rows }: WorldOptions): boolean =>
  (columns ?? rows ?? (rule && parseRule(rule).grid)) !== undefined

/** The grid with as many whole cells as the element has room for, and no fewer than `least`. */
export function filling(
  grid: Grid,
  size: Size | null,
  cellSize: number,
  least = { width: 1, height: 1 },
): Grid {
  const room = size ?? { width: grid.columns * cellSize, height: grid.rows * cellSize }
  let [columns, rows] = [Math.floor(room.width / cellSize), Math.floor(room.height / cellSize)]
  const square = grid.topology === 'sphere'
  if (square) columns = rows = Math.max(Math.min(columns, rows), least.width, least.height)
  const filled = {
    ...grid,
    columns: Math.max(columns, least.width),
    rows: Math.max(rows, least.height),
  }
  checkGrid(filled)
  return filled
}

/** The pattern on the board that the options describe. */
export function startingMoment(
  pattern: PatternData,
  options: BoardOptions,
  size: Size | null,
  cellSize: number,
): Moment {
  const world = worldOf(options)
  const asked = resolveGrid(world, pattern.grid)
  const fills = !hasSize(world) && !pattern.grid
  // The author cannot know the element's size, so a board that fills it makes room for the pattern.
  const grid =
    asked && fills ? filling(asked, size, cellSize, pattern.tree.bounds ?? undefined) : asked
  const gridAsked = world.topology !== undefined || hasSize(world)
  return startingAt(placePattern(pattern, world.rule ?? pattern.rule ?? LIFE, grid), {
    fills,
    gridAsked,
  })
}

/** Sets the board up from its options. At first, it keeps a selection or camera that was set early. */
export async function restart(core: Core, first: boolean): Promise<void> {
  const { options } = core
  const { pattern, soup } = options
  const defaultView = options.defaultView && checkRegion(options.defaultView)
  const source =
    pattern === undefined
      ? NO_PATTERN
      : (readAtOnce(pattern) ?? (await (await core.tasks()).readSource(pattern)))
  const { cellSize } = core.state
  let moment = startingMoment(source, options, core.measured, cellSize)
  if (soup && pattern === undefined) {
    const { grid } = moment.pattern
    const region = grid
      ? gridRect(grid)
      : (defaultView ?? visibleRect({ x: 0, y: 0, zoom: cellSize }, core.size))
    const tree = await (await core.tasks()).makeSoup(region, soup === true ? {} : soup)
    moment = startingAt({ ...moment.pattern, tree }, moment)
  }
  const before = first ? undefined : await core.moment()
  await install(
    core,
    { ...moment, selection: first ? core.state.selection : null },
    {
      camera: first && !core.home ? 'stay' : (defaultView ?? 'overview'),
      commit: () => {
        core.leave(before)
        core.pristine = true
      },
    },
  )
}
