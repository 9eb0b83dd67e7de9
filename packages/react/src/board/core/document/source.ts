import { parseCommonPattern } from '@engine/formats'
import { unwrapPattern, type Pattern, type PatternData } from '@engine/pattern'
import type { RuleContext } from '@engine/rules'

/** A Pattern, text in any format, or a file's bytes. */
export type PatternSource = Pattern | string | Blob | Uint8Array

/** Longer text is read and written in a worker. */
export const LIGHT_TEXT_LENGTH = 2 ** 16

export const isShortText = (source: PatternSource): source is string =>
  typeof source === 'string' && source.length <= LIGHT_TEXT_LENGTH

/** The pattern, if it takes no download and no worker to read. */
export function readAtOnce(source: PatternSource, rules?: RuleContext): PatternData | undefined {
  if (typeof source === 'string')
    return isShortText(source) ? parseCommonPattern(source, rules) : undefined
  return ArrayBuffer.isView(source) || source instanceof Blob ? undefined : unwrapPattern(source)
}
