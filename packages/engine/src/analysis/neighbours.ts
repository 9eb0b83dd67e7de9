import { neighbourBit } from '../rules/rule'

/** The eight cells around a cell, each with its bit in a rule table's index. */
export const NEIGHBOURS = [-1, 0, 1]
  .flatMap((dy) => [-1, 0, 1].map((dx) => ({ dx, dy, bit: neighbourBit(dx, dy) })))
  .filter(({ dx, dy }) => dx || dy)

export const CENTRE_BIT = neighbourBit(0, 0)
