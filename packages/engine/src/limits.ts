import { LifeError } from './errors'

export const MIB = 2 ** 20
export const MAX_TEXT_BYTES = 128 * MIB
export const MAX_BOARD_CELLS = 2 ** 28
export const MAX_COORDINATE = 2 ** 52
export const MAX_GENERATION = Number.MAX_SAFE_INTEGER
/** In a macrocell. It bounds the memory for a file of very short lines. */
export const MAX_NODES = 2 ** 23
export const DEFAULT_MEMORY_LIMIT = 512 * MIB

/** A number as messages show it: 16,384. */
export const spell = (count: number): string => count.toLocaleString('en-US')

/** A count with its noun: 1 cell, 2 cells. */
export const plural = (count: number, noun: string): string =>
  `${spell(count)} ${noun}${count === 1 ? '' : 's'}`

export function refuseValue(name: string, wanted: string, value: unknown): never {
  throw new LifeError('bad-argument', `${name} must be ${wanted}, not ${value}.`)
}

export function checkInteger(name: string, value: number, least: number, most = Infinity): void {
  if (Number.isInteger(value) && value >= least && value <= most) return
  const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`
  refuseValue(name, `a whole number ${range}`, value)
}

export function checkPositive(name: string, value: number): void {
  if (!(Number.isFinite(value) && value > 0)) refuseValue(name, 'a number above 0', value)
}

export function checkChoice<T>(name: string, value: T, choices: readonly T[]): void {
  if (!choices.includes(value)) refuseValue(name, `one of ${choices.join(', ')}`, value)
}

export function checkPosition(x: number, y: number): void {
  if (!Number.isInteger(x) || !Number.isInteger(y)) {
    throw new LifeError('bad-argument', `A cell's position is two whole numbers, not ${x}, ${y}.`)
  }
  if (Math.abs(x) > MAX_COORDINATE || Math.abs(y) > MAX_COORDINATE) {
    throw new LifeError('limit', `The cell at ${x}, ${y} is past the coordinate limit of ±2^52.`)
  }
}

export function checkGeneration(generation: number): void {
  if (generation > MAX_GENERATION) {
    throw new LifeError('limit', `Generation ${generation} is past the limit of 2^53 - 1.`)
  }
}
