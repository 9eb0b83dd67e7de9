import { LifeError } from '../errors'
import { checkInteger, MAX_BOARD_CELLS, refuseValue } from '../limits'
import { CellWriter } from './cellWriter'
import type { Rect } from '../topology/rect'
import type { CellTree } from './tree'

/** How to make a random soup. */
export interface SoupOptions {
  /** The share of cells that are alive, from 0 to 1. The default is 0.5. */
  density?: number
  /** A whole number. One seed always gives one soup; without it, every soup is new. */
  seed?: number
}

export function soupTree({ x, y, width, height }: Rect, options: SoupOptions = {}): CellTree {
  const { density = 0.5, seed = Math.floor(Math.random() * 2 ** 32) } = options
  checkInteger("A soup's width", width, 1)
  checkInteger("A soup's height", height, 1)
  checkInteger("A soup's seed", seed, 0)
  if (!(density >= 0 && density <= 1)) refuseValue("A soup's density", 'from 0 to 1', density)
  if (width * height > MAX_BOARD_CELLS) {
    throw new LifeError('limit', `A ${width}×${height} soup is past the limit of 2^28 cells.`)
  }
  const nextWord = biasedWords(randomWords(seed), density)
  const writer = new CellWriter()
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column += 32) {
      writer.bits(x + column, y + row, nextWord() >>> Math.max(0, column + 32 - width))
    }
  }
  return writer.finish()
}

/** A counter passed through an integer hash. Seeds are public, so this must never change. */
export function randomWords(seed: number): () => number {
  const scramble = (word: number): number => {
    word = Math.imul(word ^ (word >>> 16), 0x21f0aaad)
    word = Math.imul(word ^ (word >>> 15), 0x735a2d97)
    return word ^ (word >>> 15)
  }
  let counter = scramble(seed ^ scramble(seed / 2 ** 32))
  return () => scramble((counter = (counter + 0x9e3779b9) | 0))
}

/** Each binary digit of the density, last first, ORs or ANDs in one fair word: 32 cells at once. */
function biasedWords(fairWord: () => number, density: number): () => number {
  const digits = Math.round(density * 2 ** 16)
  if (digits === 0 || digits === 2 ** 16) return () => (digits ? -1 : 0)
  return () => {
    let word = 0
    for (let digit = digits & -digits; digit < 2 ** 16; digit *= 2) {
      word = digits & digit ? word | fairWord() : word & fairWord()
    }
    return word
  }
}
