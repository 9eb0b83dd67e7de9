import { toPatternData } from '../formats/toPatternData'
import type { Pattern } from '../pattern/pattern'
import { joinEdges } from '../pictures/joinEdges'
import { everyFamily, withEveryFamily } from '../rules/families'
import { latticeOf } from '../rules/latticeOf'
import { ruleOf } from '../rules/parseRule'
import { inksOf } from './inks'
import { cellsToDraw, layOut, type PictureOptions } from './layout'
import { rasterise } from './rasterise'

const USUAL_SIDE = 4096
const MAX_POPULATION = 20_000_000
const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a)
const [BITS_A_PIXEL, WITH_PALETTE] = [8, 3]
/** The start of a text chunk: its keyword, and then no compression, language or translated keyword. */
const TITLE = 'Title\0\0\0\0\0'

type Bytes = Uint8Array<ArrayBuffer>

/**
 * A still picture of a pattern, as the bytes of a PNG file. It uses no canvas, so it works in Node
 * and in workers, and a browser's privacy mode adds no noise to it.
 */
export async function patternToPng(
  pattern: Pattern | string,
  options: PictureOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const data = toPatternData(pattern, withEveryFamily())
  const { region, colors, title = data.name } = options
  const shown = cellsToDraw(data.tree, region, 'PNG', MAX_POPULATION)
  const cells = region ? shown : joinEdges(shown, data.grid)(shown)
  const layout = layOut(cells, latticeOf(ruleOf(data, everyFamily)), options, USUAL_SIDE)
  const [{ width, height }, inks] = [layout, inksOf(data, colors)]
  const pixels = rasterise(cells, layout, inks)
  // Each row begins with a 0, for "no filter".
  const rows = new Uint8Array((1 + width) * height)
  for (let y = 0; y < height; y++)
    rows.set(pixels.subarray(y * width, (y + 1) * width), y * (1 + width) + 1)
  const palette = inks.palette.flatMap((color) => [...word(color).slice(1)])
  const file = new Blob([
    SIGNATURE,
    chunk('IHDR', [...word(width), ...word(height), BITS_A_PIXEL, WITH_PALETTE, 0, 0, 0]),
    chunk('PLTE', palette),
    inks.transparent ? chunk('tRNS', [0]) : '',
    title ? chunk('iTXt', utf8(TITLE + title.replaceAll('\0', ''))) : '',
    chunk('IDAT', await deflate(rows)),
    chunk('IEND', []),
  ])
  return new Uint8Array(await file.arrayBuffer())
}

const word = (value: number): Bytes => Uint8Array.of(value >> 24, value >> 16, value >> 8, value)
const utf8 = (text: string): Bytes => new TextEncoder().encode(text)

function chunk(type: string, data: ArrayLike<number>): Blob {
  const body = new Uint8Array(type.length + data.length)
  body.set(utf8(type))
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
