import { LifeError } from '../errors'
import { MAX_TEXT_BYTES } from '../limits'
import type { PatternData } from '../pattern/pattern'
import { readClean } from './read/clean'

/**
 * The small reader that is always at hand. For clean RLE or plaintext it gives what
 * `parsePatternData` gives. For anything else it gives undefined, and that reader must decide.
 */
export function parseCommonPattern(text: string): PatternData | undefined {
  try {
    return typeof text === 'string' && text.length <= MAX_TEXT_BYTES ? readClean(text) : undefined
  } catch (error) {
    if (error instanceof LifeError) return undefined
    throw error
  }
}
