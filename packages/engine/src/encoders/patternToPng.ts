import type { Lattice } from 'lifeboard'
import type { Pattern } from 'lifeboard/engine'
import { checkPopulation, layOut, paletteOf, rasterise, reachOf, type Inks } from './picture'

const MAX_SIDE = 4096
const MAX_POPULATION = 20_000_000
const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a)
const [BITS_A_PIXEL, WITH_PALETTE] = [8, 3]

type Bytes = Uint8Array<ArrayBuffer>

/** The PNG is written without a canvas, because privacy modes add noise to canvas data. */
export async function makePng(pattern: Pattern, inks: Inks, lattice: Lattice): Promise<Blob> {
  checkPopulation(pattern, MAX_POPULATION, 'PNG')
  const layout = layOut(reachOf(pattern, lattice), MAX_SIDE)
  const { width, height } = layout
  const pixels = rasterise(pattern, layout, lattice)
  // Each row begins with a 0, for "no filter".
  const rows = new Uint8Array((1 + width) * height)
  for (let y = 0; y < height; y++)
    rows.set(pixels.subarray(y * width, (y + 1) * width), y * (1 + width) + 1)
  const header = [...word(width), ...word(height), BITS_A_PIXEL, WITH_PALETTE, 0, 0, 0]
  const palette = paletteOf(pattern, inks).flatMap((color) => [...word(color).slice(1)])
  const chunks = [
    chunk('IHDR', header),
    chunk('PLTE', palette),
    chunk('IDAT', await deflate(rows)),
    chunk('IEND', []),
  ]
  return new Blob([SIGNATURE, ...chunks], { type: 'image/png' })
}

const word = (value: number): Bytes => Uint8Array.of(value >> 24, value >> 16, value >> 8, value)

function chunk(type: string, data: ArrayLike<number>): Blob {
  const body = new Uint8Array(type.length + data.length)
  body.set(new TextEncoder().encode(type))
  body.set(data, type.length)
  return new Blob([word(data.length), body, word(crc32(body))])
}

function crc32(bytes: Bytes): number {
  let crc = -1
  for (const byte of bytes) {
    crc ^= byte
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0)
  }
  return ~crc
}

async function deflate(bytes: Bytes): Promise<Bytes> {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream('deflate'))
  return new Uint8Array(await new Response(stream).arrayBuffer())
}
