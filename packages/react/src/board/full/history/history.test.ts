import { expect, test } from 'vitest'
import { boardWith, rle, setOptions } from '../../../../test/boards'

/** How many steps can be undone, after so many have been taken. */
async function stepsKept(history, steps) {
  const board = boardWith({ pattern: rle('block'), history })
  for (let step = 0; step < steps; step++) await board.step()
  while (board.getState().canUndo) await board.undo()
  return steps - board.getState().generation
}

test('within the usual budget, a thousand small steps can all be undone', async () => {
  expect(await stepsKept(true, 1000)).toBe(1000)
})

test('a small budget holds as many steps late in a run as it did early', async () => {
  const history = { memoryLimit: 200_000 }
  const early = await stepsKept(history, 300)
  expect(early).toSatisfy((count) => count > 50 && count < 200)
  expect(await stepsKept(history, 1000)).toBe(early)
})

test('turning history down frees the oldest steps, and undo goes back through the rest', async () => {
  const board = boardWith({ pattern: rle('glider'), history: true })
  for (let step = 0; step < 100; step++) await board.step()
  setOptions(board, { history: { memoryLimit: 50_000 } })
  await board.getPattern()
  let steps = 0
  for (; board.getState().canUndo; steps++) await board.undo()
  expect(steps).toSatisfy((count) => count > 10 && count < 50)
  expect(board.getState().generation).toBe(100 - steps)
})
