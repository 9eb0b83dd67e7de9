import { toLifeError } from '../../../runner/toLifeError'
import type { Core } from '../core'
import type { BoardOptions } from '../options/options'
import {
  checkOption,
  OPTIONS,
  optionsWith,
  valueOf,
  type Effect,
  type OptionName,
} from '../options/table'
import { differ, samePatternOption, sameStartOptions } from './differences'
import type { Starter } from './starter'

export interface OptionsApplier {
  /** Applies whichever options are new, or were refused last time. */
  apply(): void
  /** Counts some options as applied. */
  skip(options: BoardOptions): void
}

export function optionsApplier(
  { store, host, queue, load }: Core,
  starter: Starter,
): OptionsApplier {
  /** The values last applied with success, so that a refused one is tried again, and holds up no other. */
  const applied: BoardOptions = { ...host.options }

  function accept(options: BoardOptions, ...effects: Effect[]): void {
    for (const name of optionsWith(...effects)) Object.assign(applied, { [name]: options[name] })
  }

  /** Settings touch no cell, and so apply at once. */
  function applySettings(options: BoardOptions): void {
    for (const name of optionsWith('setting')) {
      const value = valueOf(options, name)
      // A speed that the parent lets go of stays as it is.
      const isLetGo = name === 'speed' && options.speed === undefined
      if (isLetGo || Object.is(value, valueOf(applied, name))) continue
      try {
        checkOption(options, name)
        store.changeSettings({ [name]: value })
        Object.assign(applied, { [name]: value })
      } catch {
        // `checkAll` reports it.
      }
    }
  }

  async function applyCellSize(options: BoardOptions): Promise<void> {
    if (!differ(options, applied, 'cellSize')) return
    await (await load.full()).setCellSize(valueOf(options, 'cellSize'))
    accept(options, 'cellSize')
  }

  async function applyCells(options: BoardOptions): Promise<void> {
    if (starter.isSetUp && sameStartOptions(options, applied)) return
    const sameWorld = starter.isSetUp && !differ(options, applied, 'rule', 'grid', 'tuning')
    try {
      if (sameWorld && options.cells && samePatternOption(options, applied))
        await (await load.full()).followCells(options.cells)
      else await starter.follow(options, sameWorld)
      accept(options, 'cells', 'rule', 'grid', 'tuning')
    } catch (error) {
      if (toLifeError(error).code !== 'cancelled') throw error
      // A cancelled load is not tried again, as it would replace whatever has been drawn since.
      starter.skip()
      accept(options, 'cells')
    }
  }

  async function applyWorld(options: BoardOptions): Promise<void> {
    const newGrid = differ(options, applied, 'grid')
    if (!newGrid && !differ(options, applied, 'rule')) return
    await (await load.full()).followWorld(options, newGrid ? applied : undefined)
    accept(options, 'rule', 'grid')
  }

  async function applyTuning(options: BoardOptions): Promise<void> {
    if (!differ(options, applied, 'tuning')) return
    await (await load.full()).retune()
    accept(options, 'tuning')
  }

  async function checkAll(options: BoardOptions): Promise<void> {
    for (const name of Object.keys(OPTIONS)) checkOption(options, name as OptionName)
  }

  function apply(): void {
    applySettings(host.options)
    queue.background(async () => {
      const failures: unknown[] = []
      store.showError(null)
      for (const stage of [applyCellSize, applyCells, applyWorld, applyTuning, checkAll])
        await stage(host.options).catch((error) => failures.push(error))
      if (failures.length > 0) throw failures[0]
    }, 'command')
  }

  return { apply, skip: (options) => Object.assign(applied, options) }
}
