import type { PatternData } from '../pattern/pattern'
import type { OnProgress } from './read/lines'
import { readFileWith, type FileContext } from './readFileWith'
import { readText } from './readText'

/** Reads a file as `readText` reads text, and so fetches the families if its rule needs them. */
export const readPatternData = (
  file: Uint8Array | Blob,
  options?: FileContext,
  onProgress?: OnProgress,
): Promise<PatternData> =>
  readFileWith((text, context) => readText(text, context, onProgress), file, options)
