import { LifeError } from '../errors'
import { MAX_TEXT_BYTES } from '../limits'
import type { PatternData } from '../pattern/pattern'
import type { RuleContext } from '../rules/rule'
import { mayHavePastes } from './mayHavePastes'
import { readClean } from './read/clean'

/** Any text that states or mentions a rule has this in it. */
export const HINT_OF_RULE = /rule|\d\/|[\d/,]s\d|(runs|works) (in|under)/i

/**
 * The small reader that is always at hand. For clean RLE or plaintext it gives what
 * `parsePatternData` gives. For anything else it gives undefined, and that reader must decide.
 */
export function parseCommonPattern(text: string, context?: RuleContext): PatternData | undefined {
  try {
    if (typeof text !== 'string' || text.length > MAX_TEXT_BYTES) return undefined
    const pattern = readClean(text, undefined, context)
    // A script that adds cells needs a warning, and a comment may have the rule.
    if (pattern && !mayHavePastes(pattern) && (pattern.rule || !HINT_OF_RULE.test(text)))
      return pattern
  } catch (error) {
    if (!(error instanceof LifeError)) throw error
  }
}
