import { parseCommonPattern } from '@engine/formats/common'
import type { PatternFormat } from '@engine/formats/formatPattern'
import { unwrapPattern, type Pattern, type PatternData } from '@engine/pattern/pattern'
import type { Rect } from '@engine/pattern/rect'
import { soupTree, type SoupOptions } from '@engine/pattern/soup'
import type { CellTree } from '@engine/pattern/tree'
import { withFullRunner } from '../runner/connection'
import type { PatternSource } from './board'
import type { Core } from './core'
import { LIGHT_CELLS } from './driver'

const LIGHT_TEXT_LENGTH = 2 ** 16

const isFile = (source: PatternSource): source is Blob | Uint8Array =>
  ArrayBuffer.isView(source) || source instanceof Blob

/** The pattern, if it can be had at once: on the server too, and with nothing more to load. */
export function readAtOnce(source: PatternSource): PatternData | undefined {
  if (typeof source === 'string') {
    return source.length <= LIGHT_TEXT_LENGTH ? parseCommonPattern(source) : undefined
  }
  return isFile(source) ? undefined : unwrapPattern(source)
}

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
    : (await import('@engine/formats/formatPattern')).formatPatternData(pattern, format)
}

export async function makeSoup(region: Rect, { density, seed }: SoupOptions): Promise<CellTree> {
  return region.width * region.height > 4 * LIGHT_CELLS
    ? withFullRunner((runner) => runner.call('soup', region, { density, seed }))
    : soupTree(region, { density, seed })
}
