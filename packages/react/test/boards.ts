import { catalog } from '@engine/catalog'
import { createUniverse } from '@engine/index'
import { onTestFinished } from 'vitest'
import { createBoard, insidesOf } from '../src/board/createBoard'

export const rle = (id) => catalog.find((entry) => entry.id === id)!.rle
export const positions = (pattern) => [...pattern.cells()].map(([x, y]) => [x, y])
export const cellsOn = async (board) => positions(await board.getPattern())

/** A board that ends with the test. `size` stands in for the element that would show it. */
export function boardWith(options = {}, size?) {
  const board = createBoard(options)
  if (size) insidesOf(board).configuration.resize(size)
  onTestFinished(board.dispose)
  return board
}

export function evolved(options, generations) {
  const universe = createUniverse(options)
  universe.step(generations)
  return positions(universe.toPattern())
}
