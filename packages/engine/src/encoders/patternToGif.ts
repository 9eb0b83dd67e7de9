import { GifWriter } from 'omggif'
import { findPeriod } from '../analysis/findPeriod'
import { toPatternData } from '../formats/toPatternData'
import { checkInteger, checkPositive } from '../limits'
import { overlay } from '../pattern/overlay'
import type { Pattern, PatternData } from '../pattern/pattern'
import { NO_CELLS, type CellTree } from '../pattern/tree'
import { stage, type Work } from '../pattern/work'
import { joinEdges } from '../pictures/joinEdges'
import { everyFamily, withEveryFamily } from '../rules/families'
import { latticeOf } from '../rules/latticeOf'
import { ruleOf } from '../rules/parseRule'
import { resolvePattern } from '../rules/resolvePattern'
import { everyStepper } from '../steppers/everyStepper'
import { Simulation } from '../steppers/simulation'
import { inksOf } from './inks'
import { cellsToDraw, layOut, type PictureOptions } from './layout'
import { rasterise } from './rasterise'

const USUAL_SIDE = 800
/** Over all frames. It bounds the file, since a long loop gets a smaller picture. */
const USUAL_PIXELS = 2 ** 26
const MAX_POPULATION = 500_000
const MAX_FRAMES = 10_000
const FRAMES_WITHOUT_A_PERIOD = 100
const SLICE_MS = 30
/** In hundredths of a second. Browsers slow down anything shorter than the least. */
const DELAY = { least: 2, most: 2 ** 16 - 1 }
/** The disposal method by which a frame does not show through the next. */
const CLEAR_AFTERWARDS = 2
/** LZW takes at most 12 bits a pixel, and the headers are small. */
const worstBytes = (pixels: number): number => 2 * pixels + 1024

/** How to film a pattern. */
export interface GifOptions extends Omit<PictureOptions, 'title'> {
  /** How many to show, up to 10,000. The default is one period of what repeats in place, and else 100. */
  generations?: number
  /** Generations a second: 10 unless given. A GIF plays at most 50. */
  speed?: number
  /** Stops the work, and rejects with the signal's reason. */
  signal?: AbortSignal
  /** Hears how far the work has come, from 0 to 1. */
  onProgress?: (fraction: number) => void
}

/** A pattern as it runs, as the bytes of a looping GIF file. It works in slices, and needs no DOM. */
export async function patternToGif(
  pattern: Pattern | string,
  options: GifOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { signal, onProgress } = options
  const context = withEveryFamily()
  const work = film(resolvePattern(toPatternData(pattern, context), context), options)
  for (let deadline = performance.now() + SLICE_MS; ;) {
    signal?.throwIfAborted()
    const step = work.next()
    if (step.done) {
      onProgress?.(1)
      return new Uint8Array(await step.value.arrayBuffer())
    }
    if (performance.now() < deadline) continue
    onProgress?.(step.value)
    await new Promise((resolve) => setTimeout(resolve))
    deadline = performance.now() + SLICE_MS
  }
}

function* film(start: PatternData, options: GifOptions): Work<Blob> {
  const { region, colors, speed = 10 } = options
  if (speed !== Infinity) checkPositive('The speed', speed)
  const inks = inksOf(start, colors)
  const shown = (cells: CellTree): CellTree => cellsToDraw(cells, region, 'GIF', MAX_POPULATION)
  let reach = shown(start.tree)
  const frames = options.generations ?? (yield* stage(usualFrames(start), 0, 0.1))
  checkInteger('The number of generations', frames, 1, MAX_FRAMES)

  // Every frame has one size, so a first run finds how far the pattern reaches.
  const extend = (cells: CellTree): void => void (reach = overlay(reach, shown(cells), 'draw'))
  yield* stage(run(start, frames, extend), 0.1, 0.25)
  const join = joinEdges(region ? NO_CELLS : reach, start.grid)
  const side = Math.min(USUAL_SIDE, Math.floor(Math.sqrt(USUAL_PIXELS / frames)))
  const layout = layOut(join(reach), latticeOf(ruleOf(start, everyFamily)), options, side)
  const { width, height } = layout

  const delay = Math.min(DELAY.most, Math.max(DELAY.least, Math.round(100 / speed)))
  const ground = inks.transparent && { transparent: 0, disposal: CLEAR_AFTERWARDS }
  const buffer = new Uint8Array(worstBytes(width * height))
  const writer = new GifWriter(buffer, width, height, { loop: 0 })
  const parts: BlobPart[] = []
  function drain(length: number): void {
    parts.push(buffer.slice(0, length))
    writer.setOutputBufferPosition(0)
  }
  function addFrame(cells: CellTree): void {
    // The writer takes any array-like, though its types name only arrays.
    const pixels = rasterise(join(shown(cells)), layout, inks) as unknown as number[]
    const palette = [...inks.palette]
    // A GIF has a power of two of colours.
    while (palette.length & (palette.length - 1)) palette.push(0)
    drain(writer.addFrame(0, 0, width, height, pixels, { delay, palette, ...ground }))
  }
  yield* stage(run(start, frames, addFrame), 0.25, 1)
  drain(writer.end())
  return new Blob(parts)
}

function* usualFrames(start: PatternData): Work<number> {
  const cycle = yield* findPeriod(start, MAX_FRAMES, everyStepper)
  return cycle && !cycle.dx && !cycle.dy ? cycle.period : FRAMES_WITHOUT_A_PERIOD
}

function* run(start: PatternData, frames: number, visit: (cells: CellTree) => void): Work<void> {
  // Under B0, odd generations are stepped differently from even ones.
  const simulation = new Simulation({ ...start, generation: start.generation % 2 }, everyStepper)
  try {
    for (let frame = 0; frame < frames; frame++) {
      if (frame > 0) simulation.advance(1)
      visit(simulation.stepper.snapshot())
      yield frame / frames
    }
  } finally {
    simulation.dispose()
  }
}
