import type { PatternData } from '../pattern/pattern'
import type { RuleContext } from '../rules/rule'
import { bytesOf } from './file'
import { unpackText } from './read/gunzip'
import { isZip } from './zip/directory'
import { readZip, type TextReader } from './zip/readZip'

/** The rules that are at hand, and which of a zip's patterns to read. */
export type FileContext = RuleContext & { entry?: string }

/** Unpacks a file, and hands its pattern's text to a reader. */
export async function readFileWith(
  read: TextReader,
  file: Uint8Array | Blob,
  context: FileContext = {},
): Promise<PatternData> {
  const bytes = await bytesOf(file)
  return isZip(bytes) ? readZip(bytes, read, context) : read(unpackText(bytes), context)
}
