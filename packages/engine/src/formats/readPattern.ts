import { LifeError } from '../errors'
import type { Pattern, PatternData } from '../pattern/pattern'
import { wrapPattern } from '../pattern/wrapPattern'
import { parsePatternData } from './parsePattern'
import { decodeText } from './read/decodeText'
import { gunzip, isGzip } from './read/gunzip'
import type { OnProgress } from './read/lines'
import { checkTextSize } from './textSize'

/**
 * Reads a file as `parsePattern` reads text. It may be gzipped, and in UTF-8, UTF-16 or
 * Windows-1252: the content tells, never the name.
 */
export async function readPattern(file: Uint8Array | Blob): Promise<Pattern> {
  return wrapPattern(await readPatternData(file))
}

export async function readPatternData(
  file: Uint8Array | Blob,
  onProgress?: OnProgress,
): Promise<PatternData> {
  return parsePatternData(await textOf(file), onProgress)
}

async function textOf(file: Uint8Array | Blob): Promise<string> {
  const bytes = await bytesOf(file)
  return decodeText(isGzip(bytes) ? await gunzip(bytes) : bytes)
}

// Not instanceof, since a file may come from another frame.
async function bytesOf(file: Uint8Array | Blob): Promise<Uint8Array> {
  if (ArrayBuffer.isView(file)) {
    checkTextSize(file.byteLength)
    return new Uint8Array(file.buffer, file.byteOffset, file.byteLength)
  }
  if (typeof file?.arrayBuffer !== 'function') {
    throw new LifeError(
      'bad-argument',
      'A file must be a Uint8Array or a Blob. For text, use parsePattern.',
    )
  }
  checkTextSize(file.size)
  try {
    return new Uint8Array(await file.arrayBuffer())
  } catch {
    throw new LifeError(
      'bad-pattern',
      'The file could not be read. It may be a folder, or have moved.',
    )
  }
}
