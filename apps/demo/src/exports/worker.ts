import type { Lattice } from 'lifeboard'
import { parsePattern } from 'lifeboard/engine'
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

const reply = (message: Reply): void => postMessage(message)

async function make({ format, cells, inks, lattice, speed }: Order): Promise<Result> {
  const pattern = parsePattern(cells)
  if (format === 'png') return { file: await makePng(pattern, inks, lattice) }
  if (format === 'svg') return { file: makeSvg(pattern, inks, lattice) }
  return makeGif(pattern, {
    inks,
    lattice,
    speed,
    onProgress: (fraction) => reply({ fraction }),
  })
}

onmessage = ({ data }: MessageEvent<Order>) =>
  make(data).then(reply, (error: Error) => reply({ problem: error.message }))
