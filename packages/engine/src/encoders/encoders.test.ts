import { crc32, inflateSync } from 'node:zlib'
import { parsePattern } from 'lifeboard/engine'
import { expect, test } from 'vitest'
import { makePng } from './png'

test('a PNG is made with no canvas, and holds each state in its colour', async () => {
  const inks = { dead: 0xffffff, alive: 0x102030, dying: 0xf0582b }
  const png = await makePng(parsePattern('x = 2, y = 1, rule = /2/3\nAB!'), inks, 'square')
  const bytes = Buffer.from(await png.arrayBuffer())
  const chunks = {}
  for (let at = 8, end; at < bytes.length; at = end + 4) {
    end = at + 8 + bytes.readUint32BE(at)
    expect(bytes.readUint32BE(end)).toBe(crc32(bytes.subarray(at + 4, end)))
    chunks[bytes.toString('latin1', at + 4, at + 8)] = bytes.subarray(at + 8, end)
  }
  expect([chunks.IHDR.readUint32BE(0), chunks.IHDR.readUint32BE(4)]).toEqual([96, 80])
  expect(chunks.PLTE.toString('hex')).toBe('ffffff102030f0582b')
  const middleRow = inflateSync(chunks.IDAT).subarray(40 * 97 + 1)
  expect([24, 40, 56, 72].map((x) => middleRow[x])).toEqual([0, 1, 2, 0])
})
