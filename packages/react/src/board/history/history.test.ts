import { expect, test, vi } from 'vitest'
import { boardWith, rle, setOptions } from '../../../test/boards'
import { bytesOf } from '@engine/pattern'

vi.mock('@engine/pattern', async (original) => {
  const pattern = await original()
  return { ...pattern, bytesOf: vi.fn(pattern.bytesOf) }
})

test.each([true, { memoryLimit: 200_000 }])(
  'with history %o, a late step weighs no more snapshots than an early one',
  async (history) => {
    const board = boardWith({ pattern: rle('glider'), history }, { width: 50, height: 50 })
    const weighings = []
    for (let step = 0; step < 1000; step++) {
      bytesOf.mockClear()
      await board.step()
      weighings.push(bytesOf.mock.calls.length)
    }
    const late = weighings.slice(500).reduce((sum, count) => sum + count) / 500
    expect(late).toBeGreaterThan(0)
    expect(late).toBeLessThan(6)
  },
)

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
