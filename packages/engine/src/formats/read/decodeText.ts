import { ensureString } from 'ensure-string'
import { LifeError } from '../../errors'
import { plainNetpbm } from '../paste/readers/netpbm'

export const WORKBOOK = 'an office document. If it is a workbook, save the sheet as CSV first'

const BINARY_KINDS: [signature: string, kind: string][] = [
  ['PK\x03\x04', 'a zip inside another archive. Unpack it first'],
  ['\x1f\x8b', 'gzipped twice. Unpack it first'],
  ['\x89PNG', 'a PNG image, not a pattern'],
  ['\xff\xd8\xff', 'a JPEG image, not a pattern'],
  ['GIF8', 'a GIF image, not a pattern'],
  ['\xd0\xcf\x11\xe0', WORKBOOK],
  ['%PDF', 'a PDF document, not a pattern'],
  ['{\\rtf', 'rich text. Save it as plain text first'],
]

/** The text of a file in UTF-8, UTF-16 or Windows-1252. A raw Netpbm image becomes a plain one. */
export function decodeText(bytes: Uint8Array): string {
  refuseKnownKinds(bytes)
  const text = plainNetpbm(bytes) ?? ensureString(bytes)
  refuseControlCharacters(text)
  return text
}

function refuseKnownKinds(bytes: Uint8Array): void {
  const head = String.fromCharCode(...bytes.subarray(0, 8))
  const kind = BINARY_KINDS.find(([signature]) => head.startsWith(signature))?.[1]
  if (kind) throw new LifeError('no-pattern', `The file is ${kind}.`)
}

function refuseControlCharacters(text: string): void {
  // eslint-disable-next-line no-control-regex -- text has none of these, except zeros that pad its end
  if (!/[\0-\x08]/.test(text.slice(0, 512).replace(/\0+$/, ''))) return
  throw new LifeError(
    'no-pattern',
    'The file is binary data, not a pattern. If it is UTF-16 with no byte order mark, save it as UTF-8.',
  )
}
