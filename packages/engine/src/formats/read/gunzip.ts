import { Inflate } from 'pako'
import { checkTextSize } from '../textSize'
import { decodeText } from './decodeText'
import { damaged } from './lines'

const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b

/** The text of a file that may be gzipped. */
export const unpackText = (bytes: Uint8Array): string =>
  decodeText(isGzip(bytes) ? gunzip(bytes) : bytes)

/** A browser's DecompressionStream would refuse a second member, or zeros after the last. */
function gunzip(bytes: Uint8Array): Uint8Array {
  const inflate = new Inflate()
  let size = 0
  // The size is checked as it grows, since a small gzip can hold gigabytes.
  inflate.onData = (chunk) => {
    checkTextSize((size += chunk.length))
    inflate.chunks.push(chunk)
  }
  return inflate.push(bytes, true)
    ? inflate.result
    : damaged('The gzip file is damaged or cut short.')
}
