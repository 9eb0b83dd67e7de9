import { gridRect, sameGrid } from '@engine/topology/grid'
import { sameCells } from '@engine/pattern/compare'
import { unwrapPattern } from '@engine/pattern/pattern'
import type { Size } from '../view/camera'
import { checked, checkOptions, settingsOf, type Settings } from './checks'
import type { Core } from './core'
import { goHome } from './install'
import { DEFAULT_CELL_SIZE, type BoardOptions } from './options'
import { filling, restart } from './start'

const GRID = ['topology', 'columns', 'rows'] as const

/**
 * Keeps a board in line with its options and its element. Each part remembers the options that it
 * last applied with success, so a refused value is tried again, and holds up nothing else.
 */
export class Configuration {
  private readonly settings: Settings
  private cells?: BoardOptions
  private world: BoardOptions
  private cellSize: BoardOptions
  private tuning: BoardOptions
  private startedUnmeasured = false
  private resizeQueued = false

  constructor(private readonly core: Core) {
    this.settings = settingsOf(core.options)
    this.world = this.cellSize = this.tuning = core.options
  }

  /** Takes the options of each render. */
  update(options: BoardOptions): void {
    const { core } = this
    const previous = core.options
    core.options = options
    if (options.running !== previous.running && options.running !== undefined) {
      core.set({ running: Boolean(options.running) })
    }
    const names = Object.keys({ ...previous, ...options }).filter(
      (name) => !/^(on|pattern|running)/.test(name),
    )
    const newCells = !sameContent(options, previous)
    if (newCells) core.queue.interrupt()
    if (newCells || differ(options, previous, names as (keyof BoardOptions)[])) this.apply()
  }

  apply(): void {
    const { core } = this
    const failures: unknown[] = []
    const attempt = async (work: () => unknown): Promise<void> => {
      try {
        await work()
      } catch (error) {
        failures.push(error)
      }
    }
    for (const [name, value] of Object.entries(settingsOf(core.options))) {
      const isDefault = name === 'speed' && core.options.speed === undefined
      if (isDefault || Object.is(value, this.settings[name as keyof Settings])) continue
      void attempt(() => {
        core.set(checked({ [name]: value }))
        Object.assign(this.settings, { [name]: value })
      })
    }
    core.background(async () => {
      if (core.state.error) core.set({ error: null })
      for (const part of [this.applyCellSize, this.applyCells, this.applyWorld, this.applyTuning]) {
        await attempt(() => part.call(this, core.options))
      }
      await attempt(() => checkOptions(core.options))
      if (failures.length > 0) throw failures[0]
    })
  }

  resize(size: Size): void {
    const { core } = this
    core.measured = size
    if (this.resizeQueued) return
    this.resizeQueued = true
    core.background(async () => {
      const startsOver = this.startedUnmeasured && core.pristine && !core.state.error
      this.resizeQueued = this.startedUnmeasured = false
      await (startsOver ? restart(core, true) : this.followElement())
    })
  }

  /** A board that fills its element grows with it, and never shrinks. */
  private async followElement(): Promise<void> {
    const { core } = this
    const { grid, fills, cellSize } = core.state
    const grown = grid && fills && filling(grid, core.measured, cellSize, gridRect(grid))
    await (grown && !sameGrid(grown, grid) ? (await core.tasks()).grow(grown) : goHome(core))
  }

  private async applyCellSize(options: BoardOptions): Promise<void> {
    if (!differ(options, this.cellSize, ['cellSize'])) return
    await (await this.core.tasks()).setCellSize(options.cellSize ?? DEFAULT_CELL_SIZE)
    this.cellSize = options
  }

  private async applyCells(options: BoardOptions): Promise<void> {
    const { core, cells } = this
    if (cells && sameContent(options, cells)) return
    this.startedUnmeasured = !core.measured
    await restart(core, !cells && core.pristine)
    this.cells = this.world = this.tuning = options
  }

  private async applyWorld(options: BoardOptions): Promise<void> {
    const newGrid = differ(options, this.world, GRID)
    if (!newGrid && !differ(options, this.world, ['rule'])) return
    await (await this.core.tasks()).followWorld(options, newGrid ? this.world : undefined)
    this.world = options
  }

  private async applyTuning(options: BoardOptions): Promise<void> {
    if (!differ(options, this.tuning, ['algorithm', 'memoryLimit', 'history'])) return
    await (await this.core.tasks()).retune()
    this.tuning = options
  }
}

const differ = (
  a: BoardOptions,
  b: BoardOptions,
  names: readonly (keyof BoardOptions)[],
): boolean => names.some((name) => !sameValue(a[name], b[name]))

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
