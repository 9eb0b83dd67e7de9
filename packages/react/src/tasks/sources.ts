import type { PatternFormat } from '@engine/formats/formatPattern'
import type { Pattern, PatternData } from '@engine/pattern/pattern'
import type { Rect } from '@engine/topology/rect'
import { soupTree, type SoupOptions } from '@engine/pattern/soup'
import type { CellTree } from '@engine/pattern/tree'
import type { PatternSource } from '../board/board'
import type { Core } from '../board/core'
import { LIGHT_CELLS } from '../board/driver'
import { LIGHT_TEXT_LENGTH, readAtOnce } from '../board/readAtOnce'
import { withFullRunner } from '../runner/connection'
import { fetched } from '../runner/fetched'

export async function readSource(core: Core, source: PatternSource): Promise<PatternData> {
  const quick = readAtOnce(source)
  if (quick) return quick
  const onProgress = (fraction: number): void => core.set({ progress: { task: 'load', fraction } })
  const unread = source as Exclude<PatternSource, Pattern>
  try {
    return await withFullRunner((runner) => runner.call('read', unread), { onProgress })
  } finally {
    core.set({ progress: null })
  }
}

export async function writeText(pattern: PatternData, format?: PatternFormat): Promise<string> {
  return pattern.tree.population > LIGHT_TEXT_LENGTH
    ? withFullRunner((runner) => runner.call('format', pattern, format))
    : (await fetched(import('@engine/formats/formatPattern'))).formatPatternData(pattern, format)
}

export async function makeSoup(region: Rect, { density, seed }: SoupOptions): Promise<CellTree> {
  return region.width * region.height > 4 * LIGHT_CELLS
    ? withFullRunner((runner) => runner.call('soup', region, { density, seed }))
    : soupTree(region, { density, seed })
}
