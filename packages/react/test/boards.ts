import { catalog } from '@engine/catalog'
import { createUniverse } from '@engine/index'
import { onTestFinished, vi } from 'vitest'
import { createBoard, insidesOf } from '../src/board/createBoard'

export const rle = (id) => catalog.find((entry) => entry.id === id)!.rle
export const positions = (pattern) => [...pattern.cells()].map(([x, y]) => [x, y])
export const cellsOn = async (board) => positions(await board.getPattern())

/** Stands in for the element that would show the board. */
export const resize = (board, size) => insidesOf(board).resize(size)

/** Stands in for a render with new props. */
export function setOptions(board, changes) {
  const { host, update } = insidesOf(board)
  update({ ...host.options, ...changes })
}

/** A board that ends with the test. */
export function boardWith(options = {}, size?) {
  const board = createBoard(options)
  if (size) resize(board, size)
  onTestFinished(board.dispose)
  return board
}

export function evolved(options, generations) {
  const universe = createUniverse(options)
  universe.step(generations)
  return positions(universe.toPattern())
}

/** Makes every jump, edit and analysis a long one until the test ends, as on a very large board. */
export function raceTheClock(msPerReading = 4) {
  let time = 0
  const now = vi.spyOn(performance, 'now').mockImplementation(() => (time += msPerReading))
  onTestFinished(() => now.mockRestore())
}

/** Resolves once the board shows the progress of a task. */
export const progressOf = (board, task) =>
  new Promise((resolve) =>
    board.subscribe(({ progress }) => progress?.task === task && resolve(progress)),
  )
