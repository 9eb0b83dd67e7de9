import { inspectCell, type CensusEntry, type Identity } from '@engine/analysis'
import type { PatternFormat } from '@engine/formats'
import {
  crop,
  moveTo,
  patternData,
  unwrapPattern,
  wrapPattern,
  type Pattern,
  type PatternData,
} from '@engine/pattern'
import { ruleOf } from '@engine/rules'
import type { Rect } from '@engine/topology'
import { checkRegion } from '../options/checks'
import type { WorkingParts } from '../playback/parts'
import type { BegunCopy } from './beginCopy'
import { writeClipboard } from './clipboard'
import { edit } from './edit'

/** Slow work on a snapshot is handed back, to be done once the queue has moved on. */
type Deferred<Result> = Promise<() => Promise<Result>>

export interface ReadingCommands {
  getPattern(region?: Rect): Promise<Pattern>
  getText(format?: PatternFormat, region?: Rect): Deferred<string>
  writeText(pattern: Pattern, format?: PatternFormat): Promise<string>
  identify(region?: Rect): Deferred<Identity>
  census(region?: Rect): Deferred<CensusEntry[]>
  inspect(x: number, y: number): Promise<void>
  copy(begun: BegunCopy): Promise<void>
  cut(begun: BegunCopy): Promise<void>
}

/** Commands that take cells out of the board, or tell what they are. */
export function readingCommands(parts: WorkingParts): ReadingCommands {
  const { store, screen, player, jobs } = parts

  async function cellsIn(region?: Rect | null): Promise<PatternData> {
    const { tree, rule, ...info } = await player.driver.save()
    if (!region) return patternData(tree, { ...info, rule, warnings: [] })
    // Under a rule that alternates, cells mean nothing without the parity of their generation.
    const generation = ruleOf({ ...info, rule }, screen.rules.families).alternates
      ? info.generation % 2
      : 0
    return patternData(crop(tree, checkRegion(region)), {
      rule,
      ruleFile: info.ruleFile,
      generation,
    })
  }

  /** A region that reaches round the board holds objects that lie across its joined edges. */
  async function objectsIn(region?: Rect): Promise<PatternData> {
    const [cells, { grid }] = [await cellsIn(region), screen.document.start]
    const reachesRound =
      region && grid && (region.width >= grid.columns || region.height >= grid.rows)
    return reachesRound ? { ...cells, grid } : cells
  }

  async function copy(begun: BegunCopy): Promise<void> {
    const { selection } = store.getState()
    const pattern = await cellsIn(selection)
    if (pattern.tree.population === 0) return
    const tree = selection ? moveTo(pattern.tree, 0, 0) : pattern.tree
    await writeClipboard(await jobs.write({ ...pattern, tree }, 'rle', 'copy'), begun)
  }

  return {
    getPattern: async (region) => wrapPattern(await cellsIn(region)),
    async getText(format, region) {
      const pattern = await cellsIn(region)
      return () => jobs.write(pattern, format)
    },
    writeText: async (pattern, format) => jobs.write(unwrapPattern(pattern), format),
    async identify(region) {
      const pattern = await objectsIn(region)
      return () => jobs.borrow('identify')('identify', pattern)
    },
    async census(region) {
      const pattern = await objectsIn(region)
      return () => jobs.borrow('census')('census', pattern)
    },
    async inspect(x, y) {
      screen.inspect ??= async (x, y) =>
        inspectCell(await player.driver.save(), x, y, screen.rules.families)
      store.setState({ inspection: await screen.inspect(x, y) })
    },
    copy,
    async cut(begun) {
      const { selection } = store.getState()
      if (!selection) return
      await copy(begun)
      await edit(parts, { region: selection })
    },
  }
}
