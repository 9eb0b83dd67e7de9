import { LifeError } from '../errors'
import { checkTextSize } from './textSize'

// Not instanceof, since a file may come from another frame.
export async function bytesOf(file: Uint8Array | Blob): Promise<Uint8Array> {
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
