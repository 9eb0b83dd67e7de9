import { createPattern } from 'lifeboard/engine'
import { findBirth } from './findBirth'

/** A soup, and the find to look for in it. */
export interface Question {
  cells: [x: number, y: number, state: number][]
  rule?: string
  apgcode: string
}

onmessage = ({ data: { cells, rule, apgcode } }: MessageEvent<Question>) =>
  postMessage(findBirth(createPattern({ cells, rule }), apgcode))
