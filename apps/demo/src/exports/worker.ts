import { identify, parsePattern, patternToSvg, type Pattern } from 'lifeboard/engine'
import { patternToGif, patternToPng, type PictureOptions } from 'lifeboard/pictures'
import { plural, spell } from '../words'

const CELL_PIXELS = 16
const SVG = { maxSide: 2048, maxPopulation: 250_000 }
const GENERATIONS_WITHOUT_A_PERIOD = 100
/** A line of background separates cells that are large enough. */
const LOOK = { gap: 1 / CELL_PIXELS }

export interface Order {
  format: 'png' | 'svg' | 'gif'
  cells: string
  colors: PictureOptions['colors']
  speed: number
}

export type Result = { file: Blob; note?: string }
export type Reply = Result | { fraction: number } | { problem: string }

const reply = (message: Reply): void => postMessage(message)

async function png(pattern: Pattern, { colors }: Order): Promise<Result> {
  const bytes = await patternToPng(pattern, { colors, look: LOOK })
  return { file: new Blob([bytes], { type: 'image/png' }) }
}

function svg(pattern: Pattern, { colors }: Order): Result {
  if (pattern.population > SVG.maxPopulation) {
    const most = spell(SVG.maxPopulation)
    throw new Error(`SVG export takes up to ${most} cells. Select a part of the board.`)
  }
  // Only the picture knows its size in cells, once hexagons are slanted and edges joined.
  const [, viewBox] = /viewBox="(.*?)"/.exec(patternToSvg(pattern, { resolution: Infinity })) ?? []
  const [, , across, down] = viewBox.split(' ').map(Number)
  const scale = Math.min(CELL_PIXELS, SVG.maxSide / Math.max(across, down))
  // WebKit does not work out a picture's height from its width.
  const [width, height] = [across, down].map((side) => Math.ceil(side * scale))
  const text = patternToSvg(pattern, { width, height, colors, resolution: Infinity })
  return { file: new Blob([text], { type: 'image/svg+xml' }) }
}

async function gif(pattern: Pattern, { colors, speed }: Order): Promise<Result> {
  const { kind, period = 1 } = identify(pattern)
  const loops = kind === 'still-life' || kind === 'oscillator'
  const generations = loops ? period : GENERATIONS_WITHOUT_A_PERIOD
  const onProgress = (fraction: number): void => reply({ fraction })
  const bytes = await patternToGif(pattern, { colors, look: LOOK, generations, speed, onProgress })
  const note = `It ${loops ? 'loops over one exact period of' : 'shows'} ${plural(generations, 'generation')}.`
  return { file: new Blob([bytes], { type: 'image/gif' }), note }
}

const make = async (order: Order): Promise<Result> =>
  ({ png, svg, gif })[order.format](parsePattern(order.cells), order)

onmessage = ({ data }: MessageEvent<Order>) =>
  make(data).then(reply, (error: Error) => reply({ problem: error.message }))
