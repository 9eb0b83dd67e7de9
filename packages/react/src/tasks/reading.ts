import { crop } from '@engine/pattern/crop'
import { moveTo } from '@engine/pattern/move'
import { patternData, wrapPattern, type PatternData } from '@engine/pattern/pattern'
import type { Rect } from '@engine/topology/rect'
import { NO_CELLS } from '@engine/pattern/tree'
import { withFullRunner } from '../runner/connection'
import { fetched } from '../runner/fetched'
import type { Board } from '../board/board'
import { checkRegion } from '../board/checks'
import type { Core } from '../board/core'
import { replaceRegion } from './editing'
import { writeText } from './sources'

/** Slow work on a snapshot is handed back, to be done once the queue has moved on. */
type Deferring<Name extends 'getText' | 'identify' | 'census'> = {
  [Key in Name]: (...args: Parameters<Board[Key]>) => Promise<() => ReturnType<Board[Key]>>
}

type ReadingCommands = Pick<Board, 'getPattern' | 'copy' | 'cut'> &
  Deferring<'getText' | 'identify' | 'census'>

/** Commands that take cells out of the board, or tell what they are. */
export function readingCommands(core: Core): ReadingCommands {
  async function cellsIn(region?: Rect | null): Promise<PatternData> {
    const { tree, rule, ...info } = await core.driver.save()
    if (!region) return patternData(tree, { ...info, rule, warnings: [] })
    return patternData(crop(tree, checkRegion(region)), { rule })
  }

  async function copy(): Promise<void> {
    const { selection } = core.state
    const pattern = await cellsIn(selection)
    const { copyPattern } = await fetched(import('./clipboard'))
    await copyPattern(selection ? { ...pattern, tree: moveTo(pattern.tree, 0, 0) } : pattern)
  }

  return {
    getPattern: async (region) => wrapPattern(await cellsIn(region)),
    copy,
    async cut() {
      const { selection } = core.state
      if (!selection) return
      await copy()
      await replaceRegion(core, selection, NO_CELLS)
    },
    async getText(format, region) {
      const pattern = await cellsIn(region)
      return () => writeText(pattern, format)
    },
    async identify(region) {
      const pattern = await cellsIn(region)
      return () => withFullRunner((runner) => runner.call('identify', pattern))
    },
    async census(region) {
      const pattern = await cellsIn(region)
      return () => withFullRunner((runner) => runner.call('census', pattern))
    },
  }
}
