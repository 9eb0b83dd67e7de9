import { parsePattern } from '@engine/index'
import { expect, test } from 'vitest'
import { boardWith, cellsOn } from '../../../../test/boards'

const ROW = [3, 4, 5, 6, 7, 8, 9].map((x) => [x, 0, 1] as const)

test.each([
  ['B3/S23', 4],
  ['B2/S34H', 6],
])('under %s, %i turns at an edge bring a selection back', async (rule, turns) => {
  const board = boardWith({ rule, columns: 20, rows: 20 })
  await board.setCells([...ROW, [3, 1, 1]])
  const [cells, selection] = [await cellsOn(board), board.getState().bounds]
  board.select(selection)
  for (const kind of ['rotate-right', 'rotate-left'] as const) {
    for (let turn = 0; turn < turns; turn++) await board.transform(kind)
    expect(await cellsOn(board)).toEqual(cells)
    expect(board.getState().selection).toEqual(selection)
  }
})

test('a selection that was turned and then moved turns about its new place', async () => {
  const board = boardWith({ columns: 20, rows: 20 })
  await board.setCells(ROW)
  board.select(board.getState().bounds)
  await board.transform('rotate-right')
  await board.moveSelection(5, 5)
  await board.transform('rotate-right')
  expect(board.getState().bounds).toEqual({ x: 8, y: 8, width: 7, height: 1 })
})

test('undo and redo bring back no selection while a pattern is in hand', async () => {
  const board = boardWith({ pattern: '3o!' })
  board.select(board.getState().bounds)
  await board.moveSelection(0, 5)
  await board.paste('4o!')
  await board.undo()
  await board.transform('rotate-right')
  expect(board.getState()).toMatchObject({
    selection: null,
    bounds: { y: 0, width: 3 },
    brush: { bounds: { height: 4 } },
  })
})

test('Pan keeps the selection, and the tools that draw drop it', () => {
  const board = boardWith({ pattern: '3o!' })
  const selection = { x: 0, y: 0, width: 3, height: 1 }
  for (const tool of ['pan', 'select', 'draw', 'erase'] as const) {
    board.select(selection)
    board.setTool(tool)
    expect(board.getState().selection).toEqual(/pan|select/.test(tool) ? selection : null)
  }
})

test.each([
  ['9o!', ['The pattern is 9×1, so it wraps onto itself on the 8×4 board.']],
  ['o$o$o$o$o!', ['The pattern is 1×5, so it wraps onto itself on the 8×4 board.']],
  ['8o!', []],
])('placing %s says whether it wraps onto itself', async (cells, warnings) => {
  const board = boardWith({ topology: 'torus', columns: 8, rows: 4 })
  board.setBrush(parsePattern(cells))
  await board.place(5, 2)
  expect(board.getState().warnings).toEqual(warnings)
})
