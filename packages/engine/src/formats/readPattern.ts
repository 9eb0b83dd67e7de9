import { once } from '../download'
import type { Pattern } from '../pattern/pattern'
import { wrapPattern } from './wrapPattern'
import type { RuleOptions } from '../rules/rule'
import { bytesOf } from './file'
import { readText } from './readText'

/** Its libraries use TextDecoder and streams as they load, and Jest's jsdom has neither. So they wait for a file. */
const loadUnpacking = /* @__PURE__ */ once(() => import('./unpacking'))

/** What `readPattern` takes besides the file. */
export interface ReadOptions extends RuleOptions {
  /** Which of a zip's patterns to read: a path from `listPatterns`. By default, the first. */
  entry?: string
}

/**
 * Reads a file as `parsePattern` reads text. It may be gzipped or in a zip, and in UTF-8, UTF-16
 * or Windows-1252: the content tells, never the name. A zip's rule files are used. The code for
 * unpacking, and for rules beyond Life's family, is fetched when a file first needs it.
 */
export async function readPattern(
  file: Uint8Array | Blob,
  options: ReadOptions = {},
): Promise<Pattern> {
  const { readFileWith } = await loadUnpacking()
  return wrapPattern(await readFileWith(readText, file, options))
}

/** The paths of the patterns in a zip, each of which can be the `entry` to read. Any other file has none. */
export async function listPatterns(file: Uint8Array | Blob): Promise<string[]> {
  const bytes = await bytesOf(file)
  const { isZip, patternPaths } = await loadUnpacking()
  return isZip(bytes) ? patternPaths(bytes) : []
}
