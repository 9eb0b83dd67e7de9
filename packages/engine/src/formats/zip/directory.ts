import { ZipReader, type Entry, type FileEntry } from '@zip.js/zip.js/lib/zip-core-reader.js'
import { LifeError } from '../../errors'
import { MAX_TEXT_BYTES, MIB, spell } from '../../limits'
import { damaged, quote } from '../read/lines'

const MAX_ENTRIES = 10_000
const [STORED, DEFLATED] = [0, 8]

export interface ZipFile {
  path: string
  unpack(): Promise<Uint8Array>
}

export const isZip = (bytes: Uint8Array): boolean =>
  /^PK(\x03\x04|\x05\x06)/.test(String.fromCharCode(...bytes.subarray(0, 4))) // eslint-disable-line no-control-regex

/** The files of a zip. Its limits are checked before any is unpacked. */
export async function filesIn(zip: Uint8Array): Promise<ZipFile[]> {
  const reader = new ZipReader(new Blob([zip as BlobPart]).stream(), {
    checkCrc32: true,
    useWebWorkers: false,
    // Nothing is written to disk, so a path such as "../a.rle" is harmless.
    filenameValidation: 'tolerant',
  })
  const entries = reader.getEntriesGenerator()
  const files: ZipFile[] = []
  let [count, size] = [0, 0]
  for (let next; !(next = await entries.next().catch(broken)).done;) {
    const entry: Entry = next.value
    if (++count > MAX_ENTRIES) pastLimit(`${spell(MAX_ENTRIES)} entries`)
    if ((size += entry.uncompressedSize) > MAX_TEXT_BYTES)
      pastLimit(`${MAX_TEXT_BYTES / MIB} MiB unpacked`)
    if (!entry.directory)
      files.push({ path: entry.filename.replaceAll('\\', '/'), unpack: () => unpack(entry) })
  }
  return files
}

/** zip.js stops at the size that the directory gives, so a false size cannot get round the limit. */
async function unpack(entry: FileEntry): Promise<Uint8Array> {
  const name = quote(entry.filename)
  if (entry.encrypted) damaged(`${name} is locked with a password. Unpack it first.`)
  if (![STORED, DEFLATED].includes(entry.compressionMethod))
    damaged(`${name} is packed by a method other than deflate. Unpack it first.`)
  return new Uint8Array(await entry.arrayBuffer().catch(broken))
}

const broken = (): never => damaged('The zip file is damaged or cut short.')

function pastLimit(limit: string): never {
  throw new LifeError('limit', `The zip is past the limit of ${limit}.`)
}
