import { LifeError } from '../errors'
import type { Pattern } from '../pattern/pattern'
import { wrapPattern } from '../pattern/wrapPattern'
import { MARKS_SUFFIX, readLife } from '../rules/life/readLife'
import type { Rule, RuleOptions, RuleReader } from '../rules/rule'
import { bytesOf } from './file'
import { readPatternData } from './readPatternData'
import { isZip } from './zip/directory'
import { patternPaths } from './zip/readZip'

/** What `readPattern` takes besides the file. */
export interface ReadOptions extends RuleOptions {
  /** Which of a zip's patterns to read: a path from `listPatterns`. By default, the first. */
  entry?: string
}

/**
 * Reads a file as `parsePattern` reads text. It may be gzipped or in a zip, and in UTF-8, UTF-16
 * or Windows-1252: the content tells, never the name. A zip's rule files are used. The code for
 * rules beyond Life's family is fetched when a file first needs it.
 */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- an index is not RuleOptions
export function readPattern(file: Uint8Array | Blob, options?: ReadOptions): Promise<Pattern>
/** Reads a file with no options, as `files.map(readPattern)` does. */
export function readPattern(file: Uint8Array | Blob): Promise<Pattern>
export async function readPattern(
  file: Uint8Array | Blob,
  options?: ReadOptions,
): Promise<Pattern> {
  const { ruleFiles, marks, entry } = options ?? {}
  const bytes = await bytesOf(file)
  const read = async (families: RuleReader<Rule>): Promise<Pattern> =>
    wrapPattern(await readPatternData(bytes, undefined, { ruleFiles, marks, entry, families }))
  try {
    return await read(everyFamily ?? lifeAlone)
  } catch (error) {
    if (!(error instanceof BeyondLife)) throw error
    return read((everyFamily ??= await fetchFamilies()))
  }
}

let everyFamily: RuleReader<Rule> | undefined

/** It is no LifeError, so no reader takes it for a fault in the text and tries another reading. */
class BeyondLife extends Error {}

/** Reads a rule only if the further families could have nothing else to say of it. */
const lifeAlone: RuleReader<Rule> = (spelling, _refuse, { marks, ruleFiles = [] }) => {
  const giveUp = (): never => {
    throw new BeyondLife()
  }
  const hasFiles = !Array.isArray(ruleFiles) || ruleFiles.length > 0
  return hasFiles || (marks && MARKS_SUFFIX.test(spelling)) ? giveUp() : readLife(spelling, giveUp)
}

async function fetchFamilies(): Promise<RuleReader<Rule>> {
  try {
    return (await import('../rules/families')).everyFamily
  } catch {
    const advice = 'Check the connection, and reload the page.'
    throw new LifeError(
      'runner-failed',
      `The code for this rule could not be downloaded. ${advice}`,
    )
  }
}

/** The paths of the patterns in a zip, each of which can be the `entry` to read. Any other file has none. */
export async function listPatterns(file: Uint8Array | Blob): Promise<string[]> {
  const bytes = await bytesOf(file)
  return isZip(bytes) ? patternPaths(bytes) : []
}
