import { LifeError } from '@engine/errors'
import { gridRect, sameGrid } from '@engine/topology/grid'
import { moveTo } from '@engine/pattern/move'
import { patternData, wrapPattern, type PatternData } from '@engine/pattern/pattern'
import type { Rect } from '@engine/topology/rect'
import { NO_CELLS, type CellTree } from '@engine/pattern/tree'
import { LIFE } from '@engine/rules/rule'
import { reshapePattern } from '@engine/rules/reshape'
import { placePattern } from '@engine/rules/world'
import { visibleRect } from '../view/camera'
import type { Board } from '../board/board'
import { checkRegion } from '../board/checks'
import type { Core } from '../board/core'
import { LIGHT_CELLS } from '../board/driver'
import { replaceRegion } from './editing'
import type { Moment } from '../board/history'
import { install, startingAt } from '../board/install'
import { makeSoup, readSource } from './sources'
import { filling, hasSize } from '../board/start'

const MAX_SOUP_SIDE = 2048

type LoadingCommands = Pick<Board, 'load' | 'open' | 'paste' | 'clear' | 'randomize'>

/** Commands that bring whole patterns in. */
export function loadingCommands(core: Core): LoadingCommands {
  async function replace(moment: Moment, camera: 'overview' | 'stay'): Promise<void> {
    const before = core.history.enabled ? await core.moment() : undefined
    await install(core, moment, {
      camera,
      commit: () => core.leave(before),
    })
  }

  async function open(source: PatternData, fill = false): Promise<void> {
    let pattern = placePattern(source, source.rule ?? LIFE, source.grid)
    if (fill && pattern.grid) {
      const grid = filling(pattern.grid, core.measured, core.state.cellSize, gridRect(pattern.grid))
      if (!sameGrid(grid, pattern.grid))
        pattern = reshapePattern(pattern, source.rule ?? LIFE, grid)
    }
    await replace(startingAt(pattern, { fills: fill, gridAsked: fill }), 'overview')
  }

  function load(pattern: PatternData): Promise<void> {
    const { gridAsked, options, parent } = core
    const { rule, grid, fills } = core.state
    const ruleAsked = options.rule !== undefined && !parent
    const landing = gridAsked ? (grid ?? undefined) : pattern.grid
    const placed = placePattern(pattern, ruleAsked ? rule : (pattern.rule ?? rule), landing)
    return replace(startingAt(placed, { fills: fills && gridAsked, gridAsked }), 'overview')
  }

  async function paste(pattern: PatternData): Promise<void> {
    const { rule, grid } = core.state
    const { bounds, population } = pattern.tree
    if (!bounds) throw new LifeError('no-pattern', 'The pasted pattern has no live cells.')
    const fits = !grid || (bounds.width <= grid.columns && bounds.height <= grid.rows)
    if (!fits || population > LIGHT_CELLS || (pattern.rule ?? rule) !== rule) {
      // An app that gave the board a size has laid its page out around that.
      return hasSize(core.options) ? load(pattern) : open(pattern)
    }
    const brush = wrapPattern(
      patternData(moveTo(pattern.tree, 0, 0), { ...pattern, grid: undefined }),
    )
    core.set({ brush, tool: 'draw', selection: null, warnings: pattern.warnings, error: null })
  }

  function startAfresh(tree: CellTree): Promise<void> {
    const { rule, grid, fills } = core.state
    const pattern = patternData(tree, { rule, grid: grid ?? undefined })
    return replace(startingAt(pattern, { fills, gridAsked: core.gridAsked }), 'stay')
  }

  /** What is in view of the plane, or as much of its middle as is quick to fill. */
  function regionInView(): Rect {
    const { camera } = core.state
    const side = (pixels: number): number => Math.min(pixels, MAX_SOUP_SIDE * camera.zoom)
    return visibleRect(camera, { width: side(core.size.width), height: side(core.size.height) })
  }

  return {
    load: async (source) => load(await readSource(core, source)),
    open: async (source, options) => open(await readSource(core, source), options?.fill),
    paste: async (source) => paste(await readSource(core, source)),
    clear: (region) =>
      region ? replaceRegion(core, checkRegion(region), NO_CELLS) : startAfresh(NO_CELLS),
    async randomize({ region, ...soup } = {}) {
      if (region) return replaceRegion(core, region, await makeSoup(checkRegion(region), soup))
      const { grid } = core.state
      return startAfresh(await makeSoup(grid ? gridRect(grid) : regionInView(), soup))
    },
  }
}
