import { parseCommonPattern } from '@engine/formats/common'
import { unwrapPattern, type PatternData } from '@engine/pattern/pattern'
import type { PatternSource } from './board'

export const LIGHT_TEXT_LENGTH = 2 ** 16

const isFile = (source: PatternSource): source is Blob | Uint8Array =>
  ArrayBuffer.isView(source) || source instanceof Blob

/** The pattern, if it can be had at once: on the server too, and with nothing more to load. */
export function readAtOnce(source: PatternSource): PatternData | undefined {
  if (typeof source === 'string') {
    return source.length <= LIGHT_TEXT_LENGTH ? parseCommonPattern(source) : undefined
  }
  return isFile(source) ? undefined : unwrapPattern(source)
}
