import { createBoard } from 'lifeboard'
import { expect, onTestFinished, test } from 'vitest'
import { makeSmall } from './smallBoard'

async function shrunk(options) {
  const board = createBoard(options)
  onTestFinished(board.dispose)
  await board.getPattern()
  await makeSmall(board, { width: 10, height: 8 })
  return board.getState()
}

test.each([3, 31, 63, 64])('a far-off line of %i cells is kept whole', async (length) => {
  const state = await shrunk({ pattern: `#CXRLE Pos=-901,700\n${length}o!` })
  expect(state).toMatchObject({ population: length, topology: 'torus', warnings: [] })
  expect(state.grid!.columns).toBeLessThanOrEqual(64)
})

test('a larger pattern is cut to the middle of the view, with a count of what was lost', async () => {
  expect(
    await shrunk({ pattern: '100o!', topology: 'bounded', columns: 100, rows: 3 }),
  ).toMatchObject({
    population: 10,
    grid: { topology: 'bounded', columns: 10, rows: 3 },
    warnings: [expect.stringContaining('cut off 90 cells')],
  })
})
