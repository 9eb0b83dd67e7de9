import { deflateRawSync, gzipSync } from 'node:zlib'

function numbers(size: number, ...values: number[]) {
  const bytes = Buffer.alloc(size * values.length)
  values.forEach((value, at) => bytes.writeUIntLE(value, at * size, size))
  return bytes
}

/**
 * A zip of some files. The options set its method, its flags and the encoding of its names, or
 * give every file a false size.
 */
export function zip(
  files: Record<string, string | Buffer>,
  { method = 8, flags = 0, size = -1, names = 'utf8' as BufferEncoding } = {},
) {
  const [bodies, directory]: Buffer[][] = [[], []]
  let offset = 0
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path, names), Buffer.from(text)]
    const packed = method ? deflateRawSync(data) : data
    const checksum = gzipSync(data).subarray(-8, -4)
    const sizes = numbers(4, packed.length, size < 0 ? data.length : size)
    const facts = [numbers(2, 20, flags, method, 0, 0), checksum, sizes, numbers(2, name.length, 0)]
    directory.push(
      Buffer.from('PK\x01\x02\0\0'),
      ...facts,
      Buffer.alloc(10),
      numbers(4, offset),
      name,
    )
    bodies.push(Buffer.concat([Buffer.from('PK\x03\x04'), ...facts, name, packed]))
    offset += bodies.at(-1)!.length
  }
  const listing = Buffer.concat(directory)
  const end = [numbers(2, 0, 0, bodies.length, bodies.length), numbers(4, listing.length, offset)]
  return Buffer.concat([...bodies, listing, Buffer.from('PK\x05\x06'), ...end, numbers(2, 0)])
}
