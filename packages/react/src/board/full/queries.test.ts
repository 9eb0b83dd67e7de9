import { formatPattern, randomSoup } from '@engine/index'
import { expect, test } from 'vitest'
import { boardWith, cellsOn, rle } from '../../../test/boards'

test.each([8, 600])('getText writes a board of %i cells a side as a file', async (side) => {
  const board = boardWith({ pattern: randomSoup({ width: side, height: side, seed: 1 }) })
  const region = { x: 1, y: 1, width: 5, height: 5 }
  expect(await board.getText('macrocell')).toBe(
    formatPattern(await board.getPattern(), 'macrocell'),
  )
  expect(await board.getText('rle', region)).toBe(formatPattern(await board.getPattern(region)))
})

test('clearHistory forgets undo and redo, and keeps the cells', async () => {
  const board = boardWith({ pattern: rle('block'), history: true })
  await board.place(9, 9)
  await board.place(7, 7)
  await board.undo()
  await board.clearHistory()
  expect(board.getState()).toMatchObject({ canUndo: false, canRedo: false })
  await board.undo()
  expect(await cellsOn(board)).toHaveLength(5)
})
