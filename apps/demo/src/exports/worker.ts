import type { Lattice } from 'lifeboard'
import { createUniverse, identify, parsePattern, patternToSvg, statePalette } from 'lifeboard/life'
import { withEngine } from '../engine/withEngine'
import { makeGif } from './gif'
import type { Inks } from './picture'
import { makePng } from './png'
import { makeSvg } from './svg'

export interface Order {
  format: 'png' | 'svg' | 'gif'
  cells: string
  inks: Inks
  lattice: Lattice
  speed: number
}

export type Result = { file: Blob; note?: string }
export type Reply = Result | { fraction: number } | { problem: string }

const LIFE = { createUniverse, identify, parsePattern, patternToSvg, statePalette }

const reply = (message: Reply): void => postMessage(message)

async function make(
  engine: typeof LIFE,
  { format, cells, inks, lattice, speed }: Order,
): Promise<Result> {
  const pattern = engine.parsePattern(cells, { marks: true })
  if (format === 'png') return { file: await makePng(engine, pattern, inks, lattice) }
  if (format === 'svg') return { file: makeSvg(engine, pattern, inks, lattice) }
  return makeGif(engine, pattern, {
    inks,
    lattice,
    speed,
    onProgress: (fraction) => reply({ fraction }),
  })
}

onmessage = ({ data }: MessageEvent<Order>) =>
  withEngine(LIFE, (engine) => make(engine, data)).then(reply, (error: Error) =>
    reply({ problem: error.message }),
  )
