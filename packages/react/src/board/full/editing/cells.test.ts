import { parsePattern } from '@engine/index'
import { describe, expect, test } from 'vitest'
import { boardWith, cellsOn, positions, rle } from '../../../../test/boards'

describe('placing', () => {
  test('the single cell toggles', async () => {
    const board = boardWith()
    await board.place(-3, 4)
    expect(await cellsOn(board)).toEqual([[-3, 4]])
    await board.place(-3, 4)
    expect(board.getState().population).toBe(0)
  })

  test('a brush extends right and down, and a live cell is removed alone', async () => {
    const board = boardWith()
    board.setBrush(parsePattern('#CXRLE Pos=50,50\nx = 2, y = 2\n2o$2o!'))
    await board.place(5, 7)
    expect(await cellsOn(board)).toEqual([
      [5, 7],
      [6, 7],
      [5, 8],
      [6, 8],
    ])
    await board.place(6, 7)
    expect(await cellsOn(board)).toEqual([
      [5, 7],
      [5, 8],
      [6, 8],
    ])
  })

  test.each([
    [
      'torus',
      [
        [0, 0],
        [4, 0],
        [0, 4],
        [4, 4],
      ],
    ],
    ['bounded', [[4, 4]]],
  ])('at the corner of a %s board', async (topology, expected) => {
    const board = boardWith({ topology, columns: 5, rows: 5 })
    board.setBrush(parsePattern(rle('block')))
    await board.place(4, 4)
    expect(await cellsOn(board)).toEqual(expected)
  })

  test('a cell drawn twice ends dead, also by a pattern larger than the board', async () => {
    const board = boardWith({ columns: 4, rows: 2 })
    await board.setCells([[3, 0, 1]])
    board.setBrush(parsePattern('6o!'))
    await board.place(0, 0)
    expect(await cellsOn(board)).toEqual([[2, 0]])
  })

  test('the brush turns and flips', async () => {
    const board = boardWith()
    board.setBrush(parsePattern('3o$o!'))
    await board.transform('rotate-right')
    expect(positions(board.getState().brush)).toEqual([
      [0, 0],
      [1, 0],
      [1, 1],
      [1, 2],
    ])
    await board.transform('flip-vertical')
    expect(positions(board.getState().brush)).toEqual([
      [1, 0],
      [1, 1],
      [0, 2],
      [1, 2],
    ])
  })
})

test('an edit that fails part of the way changes nothing', async () => {
  const board = boardWith({ columns: 4, rows: 4, pattern: rle('block') })
  const before = await cellsOn(board)
  await expect(
    board.setCells([
      [0, 0, 1],
      [9, 9, 1],
    ]),
  ).rejects.toMatchObject({ code: 'does-not-fit' })
  await board.step()
  expect(await cellsOn(board)).toEqual(before)
  expect(board.getState().error).toBeNull()
})

describe('a selection', () => {
  const selected = async (options = {}) => {
    const board = boardWith(options)
    await board.setCells([
      [1, 1, 1],
      [2, 1, 1],
      [1, 2, 1],
      [7, 7, 1],
    ])
    board.select({ x: 1, y: 1, width: 4, height: 2 })
    return board
  }

  test('moves with its cells, and stops at the edge of a finite board', async () => {
    const board = await selected({ columns: 8, rows: 8 })
    await board.moveSelection(99, 2)
    expect(board.getState().selection).toEqual({ x: 4, y: 3, width: 4, height: 2 })
    expect(await cellsOn(board)).toEqual([
      [4, 3],
      [5, 3],
      [4, 4],
      [7, 7],
    ])
  })

  test('turns about its centre, and four turns bring it back', async () => {
    const board = await selected()
    const before = await cellsOn(board)
    await board.transform('rotate-right')
    expect(board.getState().selection).toEqual({ x: 2, y: 0, width: 2, height: 4 })
    expect(await cellsOn(board)).toEqual([
      [2, 0],
      [3, 0],
      [3, 1],
      [7, 7],
    ])
    for (let turn = 0; turn < 3; turn++) await board.transform('rotate-right')
    expect(await cellsOn(board)).toEqual(before)
  })

  test('flips within its own rectangle', async () => {
    const board = await selected()
    await board.transform('flip-horizontal')
    expect(await cellsOn(board)).toEqual([
      [3, 1],
      [4, 1],
      [4, 2],
      [7, 7],
    ])
  })

  test('is refused a turn that the board has no room for', async () => {
    const board = boardWith({ columns: 9, rows: 2, pattern: '3o!' })
    await board.getPattern()
    board.select({ x: -5, y: 0, width: 99, height: 1 })
    await expect(board.transform('rotate-left')).rejects.toThrow('1×9')
  })

  test('is read, filled and cleared without touching the rest', async () => {
    const board = await selected()
    const region = board.getState().selection
    expect(positions(await board.getPattern(region))).toEqual([
      [1, 1],
      [2, 1],
      [1, 2],
    ])
    await board.randomize({ region, density: 1 })
    expect(board.getState().population).toBe(9)
    await board.clear(region)
    expect(await cellsOn(board)).toEqual([[7, 7]])
  })

  test('is identified and counted by itself', async () => {
    const board = boardWith({ pattern: '3o7b2o$10b2o!' })
    expect(await board.identify({ x: 8, y: 0, width: 5, height: 5 })).toMatchObject({
      kind: 'still-life',
      name: 'Block',
      period: 1,
    })
    const { kind, name, period } = await board.identify()
    expect({ kind, name, period }).toEqual({ kind: 'oscillator', period: 2 })
    expect((await board.census()).map(({ name }) => name)).toEqual(['Blinker', 'Block'])
  })
})

test('inspection finds neighbours across wrapped edges, and follows the board', async () => {
  const board = boardWith({ columns: 6, rows: 6 })
  await board.setCells([
    [5, 5, 1],
    [0, 5, 1],
    [1, 5, 1],
  ])
  board.play()
  board.setInspecting(true)
  await board.inspect(0, 0)
  expect(board.getState()).toMatchObject({
    running: false,
    inspection: {
      state: 0,
      fate: 'birth',
      neighbours: [
        { x: 5, y: 5 },
        { x: 0, y: 5 },
        { x: 1, y: 5 },
      ],
    },
  })
  await board.step()
  expect(board.getState().inspection).toMatchObject({ state: 1, fate: 'loneliness' })
})

test('a selection that is nudged across other cells leaves them whole', async () => {
  const board = boardWith({ pattern: 'o2bo!' })
  board.select({ x: 0, y: 0, width: 2, height: 1 })
  for (let nudge = 0; nudge < 6; nudge++) await board.moveSelection(1, 0)
  expect(await cellsOn(board)).toEqual([
    [3, 0],
    [6, 0],
  ])
})

test('commands on the selection and the brush apply in order, without being awaited', async () => {
  const board = boardWith({ pattern: 'obo!' })
  board.select({ x: 0, y: 0, width: 1, height: 1 })
  board.moveSelection(0, 5)
  board.select({ x: 2, y: 0, width: 1, height: 1 })
  board.paste('2o!')
  board.transform('rotate-right')
  board.place(9, 0)
  board.setBrush(null)
  expect(await cellsOn(board)).toEqual([
    [2, 0],
    [9, 0],
    [9, 1],
    [0, 5],
  ])
  expect(board.getState().brush).toBeNull()
})

test('an edit that changes no cell is no undo step, and the run goes on', async () => {
  const board = boardWith({ pattern: '3o!', history: true })
  await board.step(4)
  await board.setCells([[9, 9, 0]])
  expect(board.getState().timeline).toEqual({ start: 0, end: 4 })
  await board.undo()
  expect(board.getState().generation).toBe(0)
})

test('a pattern placed across a dead edge counts the cells cut off', async () => {
  const board = boardWith({ topology: 'bounded', columns: 5, rows: 5 })
  board.setBrush(parsePattern(rle('block')))
  await board.place(4, 4)
  expect(board.getState().warnings).toEqual([expect.stringContaining('cut off 3 cells')])
  await board.place(0, 0)
  expect(board.getState().warnings).toEqual([])
  board.setBrush(parsePattern('bo$o!'))
  await board.setCells([[4, 4, 0]])
  await board.place(4, 4)
  expect(board.getState().warnings).toEqual([expect.stringContaining('cut off 2 cells')])
})

test('a selection moved over other cells does not carry them off after an undo or a redo', async () => {
  const board = boardWith({ pattern: 'o2bo!', history: true })
  board.select({ x: 0, y: 0, width: 2, height: 1 })
  await board.moveSelection(2, 0)
  await board.moveSelection(0, 3)
  await board.undo()
  await board.undo()
  await board.redo()
  await board.moveSelection(0, 5)
  expect(await cellsOn(board)).toEqual([
    [3, 0],
    [2, 5],
  ])
})

test('of two states for one cell, the later stands', async () => {
  const board = boardWith({ rule: '/2/4' })
  await board.setCells([
    [0, 0, 1],
    [0, 0, 2],
    [1, 0, 3],
    [1, 0, 0],
  ])
  expect([...(await board.getPattern()).cells()]).toEqual([[0, 0, 2]])
})

test('regions of a pattern of 2^37 cells are cleared, moved and turned', async () => {
  const nodes = Array.from({ length: 17 }, (_, at) => `${at + 4} ${`${at + 1} `.repeat(4)}`)
  const board = boardWith({ pattern: `[M2]\n**$**$$$**$**$\n${nodes.join('\n')}\n`, history: true })
  const { population } = await board.getPattern()
  expect(population).toBe(2 ** 37)
  const region = { x: -(2 ** 17), y: 1, width: 2 ** 18, height: 2 ** 18 }
  await board.clear(region)
  expect(board.getState().population).toBe(2 ** 37 - 2 ** 33)
  await board.undo()
  board.select(region)
  await board.moveSelection(2 ** 21 + 3, 5)
  await board.transform('rotate-right')
  expect(board.getState().population).toBe(2 ** 37)
  expect((await board.getPattern(region)).population).toBe(0)
})
