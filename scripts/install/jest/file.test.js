/** @jest-environment node */
import { createBoard } from 'lifeboard'
import { gzipSync } from 'node:zlib'

test('a board reads a file', async () => {
  const board = createBoard()
  await board.load(new Blob([gzipSync('bo$2bo$3o!')]))
  expect(board.getState().population).toBe(5)
  board.dispose()
})
