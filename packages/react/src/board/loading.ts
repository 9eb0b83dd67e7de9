import { gridRect, sameGrid } from '@engine/grid/topology'
import { crop, moveTo } from '@engine/pattern/crop'
import { patternData, wrapPattern, type PatternData } from '@engine/pattern/pattern'
import type { Rect } from '@engine/pattern/rect'
import { NO_CELLS, type CellTree } from '@engine/pattern/tree'
import { LIFE } from '@engine/rules/rule'
import { placePattern, reshapePattern } from '@engine/setup'
import { withFullRunner } from '../runner/connection'
import { visibleRect } from '../view/camera'
import type { Board, PatternSource } from './board'
import { checkRegion } from './checks'
import type { Core } from './core'
import { LIGHT_CELLS } from './driver'
import { replaceRegion } from './editing'
import { installAndTell, startingAt } from './install'
import { makeSoup, readSource, writeText } from './sources'
import { filling } from './start'

const MAX_SOUP_SIDE = 2048

type LoadingCommands = Pick<
  Board,
  | 'load'
  | 'open'
  | 'copy'
  | 'cut'
  | 'paste'
  | 'clear'
  | 'randomize'
  | 'getPattern'
  | 'getText'
  | 'identify'
  | 'census'
>

/** Commands that bring whole patterns in, and take them out. */
export function loadingCommands(core: Core): LoadingCommands {
  const interrupting = (task: () => Promise<void>): Promise<void> => {
    core.interruptions++
    return core.enqueue(task)
  }
  const withSource = (
    source: PatternSource,
    task: (pattern: PatternData) => Promise<void>,
  ): Promise<void> => interrupting(async () => task(await readSource(core, source)))

  async function replace(pattern: PatternData, fills: boolean, camera?: 'home'): Promise<void> {
    const before = core.history.enabled ? await core.moment() : undefined
    await installAndTell(core, startingAt(pattern, fills), {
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
    await replace(pattern, fill, 'home')
    core.gridAsked = fill
  }

  function startAfresh(tree: CellTree): Promise<void> {
    const { rule, grid, fills } = core.state
    return replace(patternData(tree, { rule, grid: grid ?? undefined }), fills)
  }

  function cellsIn(region?: Rect): Promise<PatternData> {
    return core.enqueue(async () => {
      const { tree, rule, ...info } = await core.driver.save()
      if (!region) return patternData(tree, { ...info, rule, warnings: [] })
      return patternData(crop(tree, checkRegion(region)), { rule })
    })
  }

  async function copy(region: Rect | null): Promise<void> {
    const pattern = await cellsIn(region ?? undefined)
    const { copyPattern } = await import('./clipboard')
    await copyPattern(region ? { ...pattern, tree: moveTo(pattern.tree, 0, 0) } : pattern)
  }

  /** What is in view of the plane, or as much of its middle as is quick to fill. */
  function regionInView(): Rect {
    const { camera } = core.state
    const side = (pixels: number): number => Math.min(pixels, MAX_SOUP_SIDE * camera.zoom)
    return visibleRect(camera, { width: side(core.size.width), height: side(core.size.height) })
  }

  return {
    load: (source) =>
      withSource(source, (pattern) => {
        const { rule, grid, fills } = core.state
        const ruleAsked = core.options.rule !== undefined && !core.controlled
        const landing = core.gridAsked ? (grid ?? undefined) : pattern.grid
        const placed = placePattern(pattern, ruleAsked ? rule : (pattern.rule ?? rule), landing)
        return replace(placed, fills && core.gridAsked, 'home')
      }),
    open: (source, options) => withSource(source, (pattern) => open(pattern, options?.fill)),
    copy: () => copy(core.state.selection),
    async cut() {
      const { selection } = core.state
      if (!selection) return
      await copy(selection)
      await core.enqueue(() => replaceRegion(core, selection, NO_CELLS))
    },
    paste: (source) =>
      withSource(source, async (pattern) => {
        const { rule, grid } = core.state
        const { bounds, population } = pattern.tree
        const fits =
          bounds && (!grid || (bounds.width <= grid.columns && bounds.height <= grid.rows))
        if (!fits || population > LIGHT_CELLS || (pattern.rule ?? rule) !== rule)
          return open(pattern)
        const brush = wrapPattern(
          patternData(moveTo(pattern.tree, 0, 0), { ...pattern, grid: undefined }),
        )
        core.set({ brush, tool: 'draw', selection: null, warnings: pattern.warnings, error: null })
      }),
    clear: (region) =>
      region
        ? core.enqueue(() => replaceRegion(core, checkRegion(region), NO_CELLS))
        : interrupting(() => startAfresh(NO_CELLS)),
    randomize: ({ region, ...soup } = {}) =>
      interrupting(async () => {
        if (region) return replaceRegion(core, region, await makeSoup(checkRegion(region), soup))
        const { grid } = core.state
        return startAfresh(await makeSoup(grid ? gridRect(grid) : regionInView(), soup))
      }),
    getPattern: async (region) => wrapPattern(await cellsIn(region)),
    getText: async (format, region) => writeText(await cellsIn(region), format),
    async identify(region) {
      const pattern = await cellsIn(region)
      return withFullRunner((runner) => runner.call('identify', pattern))
    },
    async census(region) {
      const pattern = await cellsIn(region)
      return withFullRunner((runner) => runner.call('census', pattern))
    },
  }
}
