import { crc32, inflateSync } from 'node:zlib'
import { GifReader } from 'omggif'
import { expect, test } from 'vitest'
import { catalog, rulePresets } from '../catalog'
import { createPattern, createUniverse, parsePattern, patternToSvg } from '../index'
import { wrapCell } from '../topology'
import { patternToGif, patternToPng } from './index'

const GLIDER = 'bo$2bo$3o!'
const rle = (id) => catalog.find((entry) => entry.id === id)!.rle

async function png(pattern, options?) {
  const bytes = Buffer.from(await patternToPng(pattern, options))
  const chunks: Record<string, Buffer> = {}
  for (let at = 8, end; at < bytes.length; at = end + 4) {
    end = at + 8 + bytes.readUint32BE(at)
    expect(bytes.readUint32BE(end)).toBe(crc32(bytes.subarray(at + 4, end)))
    chunks[bytes.toString('latin1', at + 4, at + 8)] = bytes.subarray(at + 8, end)
  }
  const [width, height] = [chunks.IHDR.readUint32BE(0), chunks.IHDR.readUint32BE(4)]
  const data = inflateSync(chunks.IDAT)
  const lines = Array.from({ length: height }, (_, y) => [
    ...data.subarray(y * (width + 1) + 1, (y + 1) * (width + 1)),
  ])
  return { chunks, width, height, lines, text: lines.map((line) => line.join('')) }
}

const gif = async (pattern, options?) => new GifReader(await patternToGif(pattern, options))

function pixelsOf(film, frame) {
  const pixels = new Uint8Array(4 * film.width * film.height)
  film.decodeAndBlitFrameRGBA(frame, pixels)
  return new Uint32Array(pixels.buffer)
}

test('a PNG is made with no canvas, and holds each state in its colour', async () => {
  const colors = { cell: 'rgb(16 32 48)', background: 'white' }
  const { chunks, width, height, lines } = await png('#N Né\nx = 2, y = 1, rule = /2/3\nAB!', {
    colors,
  })
  expect([width, height]).toEqual([64, 48])
  expect(chunks.PLTE.toString('hex')).toBe('ffffff102030f0582b')
  expect(String(chunks.iTXt)).toBe('Title\0\0\0\0\0Né')
  expect([8, 24, 40, 56].map((x) => lines[24][x])).toEqual([0, 1, 2, 0])
})

test.each([
  [{ width: 5 }, ['00000', '00100', '00010', '01110', '00000']],
  [{ width: 7, height: 5 }, ['0000000', '0001000', '0000100', '0011100', '0000000']],
  [{ region: { x: 1, y: 1, width: 2, height: 1 }, height: 2 }, ['0011', '0011']],
  [{ region: { x: 0, y: 0, width: 4, height: 4 }, resolution: 1, width: 2 }, ['11', '11']],
  [
    { width: 5, look: { color: (x) => (x === 2 ? 'teal' : undefined) } },
    ['00000', '00100', '00020', '01120', '00000'],
  ],
])('a PNG follows the options %j', async (options, expected) => {
  expect((await png(GLIDER, options)).text).toEqual(expected)
})

test.each([
  [{ gap: 0.5 }, 1 / 4],
  [{ shape: 'circle', gap: 0 }, Math.PI / 4],
  [{ shape: 'rounded', gap: 0 }, 1 - (4 - Math.PI) / 16],
])('a cell with the look %j has the area of its shape', async (look, area) => {
  const { lines } = await png('o!', { width: 300, look })
  expect(lines.flat().filter(Boolean).length / 100 ** 2).toBeCloseTo(area, 2)
})

test('a background can be transparent', async () => {
  const colors = { background: 'transparent' }
  expect([...(await png(GLIDER, { colors })).chunks.tRNS]).toEqual([0])
  const film = await gif('3o!', { colors })
  expect(new Set(pixelsOf(film, 1))).toEqual(new Set([0, 0xff000000]))
  expect(film.frameInfo(0).disposal).toBe(2)
})

test('cells are white on a dark background', async () => {
  const film = await gif('3o!', { colors: { background: 'black' } })
  expect(new Set(pixelsOf(film, 0))).toEqual(new Set([0xff000000, 0xffffffff]))
})

test('a picture of far-flung cells is bounded, and loses none', async () => {
  const { width, height, lines } = await png('o999999999999bo999999999999$o!', { width: 100 })
  expect([width, height, lines.flat().filter(Boolean).length]).toEqual([100, 100, 3])
})

test('dying states get shades of their own', async () => {
  const { lines } = await png('x = 4, y = 1, rule = 345/2/30\nABCX!', { width: 6 })
  expect(lines.flat().filter(Boolean)).toEqual([1, 2, 3, 24])
})

test('six hexagons make a ring about the middle of their picture', async () => {
  const { width, height, lines } = await png('x = 3, y = 3, rule = B2/S34H\n2o$obo$b2o!')
  const at = (reach, sixths) => {
    const [x, y] = [Math.cos, Math.sin].map((of) => reach * 16 * of((sixths * Math.PI) / 3))
    return lines[Math.floor(height / 2 + y)][Math.floor(width / 2 + x)]
  }
  for (let turn = 0; turn < 6; turn++)
    expect([at(0.35, turn), at(1, turn), at(1.35, turn), at(1.4, turn + 0.5)]).toEqual([0, 1, 1, 0])
})

test.each(['B45/S34L', 'R2,C2,S3,B3,NL'])(
  'under %s, a PNG and a GIF show which way a triangle points',
  async (rule) => {
    for (const x of [0, 1, -3]) {
      const pattern = createPattern({ cells: [[x, 0]], rule })
      const { lines } = await png(pattern)
      const widths = lines.map((line) => line.filter(Boolean).length).filter(Boolean)
      const downward = x % 2 ? widths.toReversed() : widths
      expect([downward.length, downward[0], downward[14], downward.at(-2)]).toEqual([27, 32, 16, 2])
      const frame = pixelsOf(await gif(pattern, { generations: 1 }), 0)
      expect([...frame].map((color) => Number(color !== frame[0]))).toEqual(lines.flat())
    }
  },
)

test.each([
  ['block', 1],
  ['pulsar', 3],
  ['twin-bees-shuttle', 46],
  ['glider', 100],
  ['diehard', 100],
])('the GIF of %s has %i frames', async (id, frames) => {
  const progress: number[] = []
  const film = await gif(rle(id), { width: 60, speed: 5, onProgress: (n) => progress.push(n) })
  expect([film.numFrames(), film.loopCount(), film.frameInfo(0).delay]).toEqual([frames, 0, 20])
  expect(progress).toEqual(progress.toSorted((a, b) => a - b))
  expect(progress.at(-1)).toBe(1)
})

test('a GIF has a colour for each of 256 states, and those of WireWorld', async () => {
  const table = '@RULE Many\n@TABLE\nn_states:256\nneighborhood:vonNeumann\nsymmetries:none\n'
  const rows = [Array.from({ length: 256 }, (_, state) => state)]
  const ruleFiles = [`${table}@COLORS\n0 0 255 255 0 0`]
  const colorsOf = async (pattern) => new Set(pixelsOf(await gif(pattern, { generations: 1 }), 0))
  expect((await colorsOf(createPattern({ rows, rule: 'Many', ruleFiles }))).size).toBe(256)
  expect(await colorsOf(rulePresets[0].rle)).toEqual(
    new Set([0xffffffff, 0xffeb6325, 0xff481de1, 0xff0b9ed9]),
  )
})

test('a timer can cancel a long GIF', async () => {
  const stop = new AbortController()
  setTimeout(() => stop.abort(new Error('Enough')))
  const making = patternToGif(rle('acorn'), { generations: 10_000, signal: stop.signal })
  await expect(making).rejects.toThrow('Enough')
})

test.each([
  ['T40,30', 34, 24],
  ['T40+7,30', 10, 24],
  ['T40,30+7', 34, 10],
  ['K40*,30', 34, 24],
  ['K40,30*', 34, 24],
  ['C40,30', 34, 3],
  ['S40', 20, -6],
  ['S40', 34, 10],
  ['T40,0', 34, 5],
])('on %s, a pulsar across the edge at %i, %i is drawn whole', async (suffix, left, top) => {
  const universe = createUniverse({ rule: `B3/S23:${suffix}` })
  const { grid, tube } = universe.toPattern()
  const pulsar = parsePattern(rle('pulsar'))
  for (const [x, y] of pulsar.cells()) {
    const cell = wrapCell(grid ?? tube, left + x, top + y)!
    universe.set(cell.x, cell.y, 1)
  }
  const torn = universe.toPattern()
  expect(patternToSvg(torn)).toBe(patternToSvg(pulsar))
  expect(await patternToPng(torn, { width: 15 })).toEqual(await patternToPng(pulsar, { width: 15 }))
  expect(await patternToGif(torn, { width: 17 })).toEqual(await patternToGif(pulsar, { width: 17 }))
})

test.each([
  [{ colors: { cell: 'var(--ink)' } }, 'a CSS colour that needs no page'],
  [{ width: 1e6 }, 'from 1 to 8192'],
  [{ generations: 0 }, 'from 1 to 10000'],
  [{ speed: -1 }, 'above 0'],
  [{ look: { color: (x) => `rgb(${x % 256} ${x >> 8} 9)` } }, 'at most 256 colours'],
])('%j is refused', async (options, words) => {
  await expect(patternToGif('300o!', { generations: 1, ...options })).rejects.toThrow(words)
})

test('objects that keep clear of the edges stay where they are', () => {
  const apart = '2o30b2o$2o30b2o!'
  expect(patternToSvg(`x = 34, y = 2, rule = B3/S23:T40,30\n${apart}`)).toBe(patternToSvg(apart))
})
