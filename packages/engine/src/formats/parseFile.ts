import type { PatternData } from '../pattern/pattern'
import { parsePatternData } from './parsePatternData'
import type { OnProgress } from './read/lines'
import { readFileWith, type FileContext } from './readFileWith'

/** Reads a file with only the families in its context. It has no `import()`, which suits a worker in one file. */
export const parseFile = (
  file: Uint8Array | Blob,
  context?: FileContext,
  onProgress?: OnProgress,
): Promise<PatternData> =>
  readFileWith((text, known) => parsePatternData(text, onProgress, known), file, context)
