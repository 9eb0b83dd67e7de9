import { crop, moveTo } from '@engine/pattern/crop'
import { patternData, wrapPattern, type PatternData } from '@engine/pattern/pattern'
import type { Rect } from '@engine/pattern/rect'
import { NO_CELLS } from '@engine/pattern/tree'
import { withFullRunner } from '../runner/connection'
import type { Board } from './board'
import { checkRegion } from './checks'
import type { Core } from './core'
import { replaceRegion } from './editing'
import { writeText } from './sources'

type ReadingCommands = Pick<
  Board,
  'getPattern' | 'getText' | 'copy' | 'cut' | 'identify' | 'census'
>

/** Commands that take cells out of the board, or tell what they are. */
export function readingCommands(core: Core): ReadingCommands {
  async function cellsIn(region?: Rect | null): Promise<PatternData> {
    const { tree, rule, ...info } = await core.driver.save()
    if (!region) return patternData(tree, { ...info, rule, warnings: [] })
    return patternData(crop(tree, checkRegion(region)), { rule })
  }

  const read = (region?: Rect): Promise<PatternData> => core.enqueue(() => cellsIn(region))

  async function copy(): Promise<void> {
    const { selection } = core.state
    const pattern = await cellsIn(selection)
    const { copyPattern } = await import('./clipboard')
    await copyPattern(selection ? { ...pattern, tree: moveTo(pattern.tree, 0, 0) } : pattern)
  }

  return {
    getPattern: async (region) => wrapPattern(await read(region)),
    getText: async (format, region) => writeText(await read(region), format),
    copy: () => core.enqueueAimed(copy),
    cut: () =>
      core.enqueueAimed(async () => {
        const { selection } = core.state
        if (!selection) return
        await copy()
        await replaceRegion(core, selection, NO_CELLS)
      }),
    async identify(region) {
      const pattern = await read(region)
      return withFullRunner((runner) => runner.call('identify', pattern))
    },
    async census(region) {
      const pattern = await read(region)
      return withFullRunner((runner) => runner.call('census', pattern))
    },
  }
}
