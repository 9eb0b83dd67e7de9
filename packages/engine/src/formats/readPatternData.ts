import type { PatternData } from '../pattern/pattern'
import type { RuleContext } from '../rules/rule'
import { bytesOf } from './file'
import { parsePatternData } from './parsePatternData'
import { unpackText } from './read/gunzip'
import type { OnProgress } from './read/lines'
import { isZip } from './zip/directory'
import { readZip } from './zip/readZip'

export async function readPatternData(
  file: Uint8Array | Blob,
  onProgress?: OnProgress,
  context?: RuleContext & { entry?: string },
): Promise<PatternData> {
  const bytes = await bytesOf(file)
  return isZip(bytes)
    ? readZip(bytes, onProgress, context)
    : parsePatternData(unpackText(bytes), onProgress, context)
}
