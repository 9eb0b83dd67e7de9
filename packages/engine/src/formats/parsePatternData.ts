import { LifeError } from '../errors'
import { checkTextSize } from './textSize'
import { writerFor } from '../pattern/bulk/bulkWriter'
import type { PatternData } from '../pattern/pattern'
import { refusingAmbiguous } from '../rules/ambiguousNames'
import { ruleFileName } from '../rules/ruleFileName'
import { readPasted } from './paste/readPasted'
import { scriptWarnings } from './paste/scripts'
import { ruleStatedBy, ruleWarnings } from './paste/statedRule'
import { readClean } from './read/clean'
import type { ReadContext } from './read/draft'
import type { OnProgress } from './read/lines'
import { splitRuleFiles } from './read/ruleFiles'

export function parsePatternData(
  text: string,
  onProgress?: OnProgress,
  given: ReadContext = {},
): PatternData {
  if (typeof text !== 'string') {
    throw new LifeError('bad-argument', `A pattern must be text, not of type ${typeof text}.`)
  }
  checkTextSize(text.length)
  if (!/\S/.test(text)) throw new LifeError('no-pattern', 'The text is empty.')
  const context = { ...given, families: given.families && refusingAmbiguous(given.families) }
  let furthest = 0
  const forward: OnProgress = (fraction) => {
    if (fraction > furthest) onProgress?.((furthest = fraction))
  }
  const { cells, ruleFiles } = splitRuleFiles(text)
  if (ruleFiles.length > 0 && /!|^\[M2\]/.test(cells)) {
    const pattern = read(cells, forward, {
      ...context,
      ruleFiles: ruleFiles.concat(context.ruleFiles ?? []),
    })
    // A rule file that the pattern does not use is like any other text after it.
    if (pattern.ruleFile ?? ruleFiles.some((file) => ruleFileName(file) === pattern.rule))
      return pattern
  }
  return read(text, forward, context)
}

function read(text: string, onProgress: OnProgress, context: ReadContext): PatternData {
  const pattern = readCells(text, onProgress, context)
  const more = [...scriptWarnings(pattern.comments), ...ruleWarnings(text, pattern, context)]
  return { ...pattern, warnings: [...pattern.warnings, ...more] }
}

function readCells(text: string, onProgress: OnProgress, context: ReadContext): PatternData {
  try {
    const clean = readClean(text, onProgress, context, writerFor(text))
    // The small reader does not look for the rule in a comment.
    const isStated = (comment = ''): boolean => ruleStatedBy(comment, context) !== undefined
    if (clean && (clean.rule || ![clean.name, ...clean.comments].some(isStated))) return clean
  } catch (error) {
    // A fault in the text may be only its wrapping, but a limit stays a limit.
    if (!(error instanceof LifeError) || ['limit', 'out-of-memory'].includes(error.code))
      throw error
  }
  return readPasted(text, onProgress, context)
}
