import type { Lattice } from 'lifeboard'
import { createUniverse, identify, type Pattern, type Rect } from 'lifeboard/engine'
import { GifWriter } from 'omggif'
import { plural, spell } from '../words'
import { checkPopulation, layOut, paletteOf, rasterise, reachOf, type Inks } from './picture'

const MAX_SIDE = 800
const MAX_POPULATION = 500_000
/** Over all frames. It bounds the file, since a long loop gets a smaller picture. */
const MAX_PIXELS = 2 ** 26
const FRAMES_WITHOUT_A_PERIOD = 100
/** In hundredths of a second. Browsers slow down anything shorter than the least. */
const DELAY = { least: 2, most: 100 }
/** LZW takes at most 12 bits a pixel, and the headers are small. */
const worstBytes = (pixels: number): number => 2 * pixels + 1024

export interface GifOptions {
  inks: Inks
  lattice?: Lattice
  /** Generations a second. */
  speed: number
  onProgress(fraction: number): void
}

/** A looping GIF: one exact period if the pattern repeats in place, and otherwise its next 100. */
export function makeGif(
  pattern: Pattern,
  { inks, lattice = 'square', speed, onProgress }: GifOptions,
): { file: Blob; note: string } {
  checkPopulation(pattern, MAX_POPULATION, 'GIF')
  const { kind, period = 1 } = identify(pattern)
  const loops = ['empty', 'still-life', 'oscillator'].includes(kind)
  const frames = loops ? period : FRAMES_WITHOUT_A_PERIOD

  // Every frame has one size, so a first run finds how far the pattern reaches.
  let reach: Rect | null = null
  run(pattern, frames, (frame, done) => {
    reach = union(reach, reachOf(frame, lattice))
    onProgress(0.2 * done)
  })
  const layout = layOut(reach, Math.min(MAX_SIDE, Math.floor(Math.sqrt(MAX_PIXELS / frames))))
  const { width, height } = layout
  const delay = Math.min(DELAY.most, Math.max(DELAY.least, Math.round(100 / speed)))

  const palette = paletteOf(pattern, inks)
  // A GIF has a power of two of colours.
  while (palette.length & (palette.length - 1)) palette.push(0)
  const buffer = new Uint8Array(worstBytes(width * height))
  const writer = new GifWriter(buffer, width, height, { palette, loop: 0 })
  const parts: BlobPart[] = []
  const drain = (length: number): void => {
    parts.push(buffer.slice(0, length))
    writer.setOutputBufferPosition(0)
  }
  run(pattern, frames, (frame, done) => {
    // The writer takes any array-like, though its types name only arrays.
    const pixels = rasterise(frame, layout, lattice) as unknown as number[]
    drain(writer.addFrame(0, 0, width, height, pixels, { delay }))
    onProgress(0.2 + 0.8 * done)
  })
  drain(writer.end())

  const note = loops
    ? `It loops over one exact period of ${plural(period, 'generation')}.`
    : `It shows ${spell(frames)} generations.`
  return { file: new Blob(parts, { type: 'image/gif' }), note }
}

function run(start: Pattern, frames: number, visit: (frame: Pattern, done: number) => void): void {
  // Under B0, odd generations are stepped differently from even ones.
  const universe = createUniverse({
    pattern: { ...start, generation: start.generation % 2 },
  })
  try {
    for (let frame = 1; frame <= frames; frame++, universe.step()) {
      visit(universe.toPattern(), frame / frames)
    }
  } finally {
    universe.dispose()
  }
}

function union(a: Rect | null, b: Rect | null): Rect | null {
  if (!a || !b) return a ?? b
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)]
  const width = Math.max(a.x + a.width, b.x + b.width) - x
  const height = Math.max(a.y + a.height, b.y + b.height) - y
  return { x, y, width, height }
}
