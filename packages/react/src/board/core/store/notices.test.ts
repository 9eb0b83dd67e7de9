import { expect, onTestFinished, test, vi } from 'vitest'
import { boardWith } from '../../../../test/boards'

test.each([
  ['a move in time', (board) => board.goTo(-1), (board) => board.step()],
  ['a rule', (board) => board.setRule('Lfie'), (board) => board.setRule('Life')],
  ['an edit', (board) => board.setCells([[0, 0, 9]]), (board) => board.setCells([])],
  ['a census', (board) => board.census({}), (board) => board.census()],
  ['a zoom', (board) => board.setCamera({ zoom: 0 }), (board) => board.setCamera({ zoom: 2 })],
])('the error of %s goes once that succeeds, and not before', async (_, fail, succeed) => {
  const board = boardWith({ pattern: '3o!' })
  await board.getPattern()
  await (async () => fail(board))().catch(board.report)
  await board.getPattern()
  board.fit()
  expect(board.getState().error).toMatchObject({ name: 'LifeError' })
  await succeed(board)
  expect(board.getState().error).toBeNull()
})

test('a refused copy is no longer shown once the clipboard takes one', async () => {
  const writeText = vi.fn().mockRejectedValueOnce(new Error('denied'))
  vi.stubGlobal('navigator', { clipboard: { writeText } })
  onTestFinished(vi.unstubAllGlobals)
  const board = boardWith({ pattern: '3o!' })
  await board.copy().catch(board.report)
  expect(board.getState().error.code).toBe('clipboard-denied')
  await board.copy()
  expect(board.getState().error).toBeNull()
})
