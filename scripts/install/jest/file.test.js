/** @jest-environment node */
import { expect, test } from '@jest/globals'
import { createBoard } from 'lifeboard'
import { Blob } from 'node:buffer'
import { gzipSync } from 'node:zlib'

test('a board reads a file', async () => {
  const board = createBoard()
  await board.load(new Blob([gzipSync('bo$2bo$3o!')]))
  expect(board.getState().population).toBe(5)
  board.dispose()
})
