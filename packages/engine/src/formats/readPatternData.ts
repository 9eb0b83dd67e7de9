import type { PatternData } from '../pattern/pattern'
import { loadFamilies } from '../rules/familiesFor'
import type { RuleContext } from '../rules/rule'
import { bytesOf } from './file'
import { unpackText } from './read/gunzip'
import type { OnProgress } from './read/lines'
import { readText } from './readText'
import { isZip } from './zip/directory'
import { readZip } from './zip/readZip'

/** Reads a file as `readText` reads text. */
export async function readPatternData(
  file: Uint8Array | Blob,
  options: RuleContext & { entry?: string } = {},
  onProgress?: OnProgress,
): Promise<PatternData> {
  const bytes = await bytesOf(file)
  return isZip(bytes)
    ? readZip(bytes, onProgress, {
        ...options,
        families: options.families ?? (await loadFamilies()),
      })
    : readText(await unpackText(bytes), options, onProgress)
}
