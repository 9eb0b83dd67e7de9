import { LifeError } from '../errors'
import { checkTextSize } from './textSize'
import type { Pattern, PatternData } from '../pattern/pattern'
import { wrapPattern } from '../pattern/wrapPattern'
import { readPasted } from './paste/readPasted'
import { readClean } from './read/clean'
import type { OnProgress } from './read/lines'

/**
 * Reads RLE, plaintext, Life 1.05 or 1.06, macrocell, MCell or an apgcode, told apart by content.
 * It finds the pattern among prose, quote marks and code markers. Whatever it drops or guesses is
 * in `warnings`, and what it cannot read is a LifeError with the line and the cause.
 */
export function parsePattern(text: string): Pattern {
  return wrapPattern(parsePatternData(text))
}

export function parsePatternData(text: string, onProgress?: OnProgress): PatternData {
  if (typeof text !== 'string') {
    throw new LifeError('bad-argument', `A pattern must be text, not of type ${typeof text}.`)
  }
  checkTextSize(text.length)
  if (!/\S/.test(text)) throw new LifeError('no-pattern', 'The text is empty.')
  let furthest = 0
  const forward: OnProgress = (fraction) => {
    if (fraction > furthest) onProgress?.((furthest = fraction))
  }
  try {
    const clean = readClean(text, forward)
    if (clean) return clean
  } catch (error) {
    // A fault in the text may be only its wrapping, but a limit stays a limit.
    if (!(error instanceof LifeError) || ['limit', 'out-of-memory'].includes(error.code))
      throw error
  }
  return readPasted(text, forward)
}
