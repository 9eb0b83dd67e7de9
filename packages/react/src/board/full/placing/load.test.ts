import { describe, expect, test, vi } from 'vitest'
import { boardWith, cellsOn, resize, rle, setOptions } from '../../../../test/boards'

const HIGHLIFE_ON_GRID = 'x = 3, y = 1, rule = B36/S23:P9,7\n3o!'

describe('a new board', () => {
  test('knows its pattern at once, and has scheduled nothing', () => {
    vi.useFakeTimers()
    const board = boardWith({ pattern: rle('glider'), defaultRunning: true })
    expect(board.getState()).toMatchObject({ population: 5, rule: 'B3/S23', topology: 'infinite' })
    expect(vi.getTimerCount()).toBe(0)
    vi.useRealTimers()
  })

  test('reads the rarer formats behind its promises', async () => {
    expect(await cellsOn(boardWith({ pattern: '#Life 1.06\n40 -9' }))).toEqual([[40, -9]])
  })

  test('lets an explicit rule win, with a warning', async () => {
    const board = boardWith({ pattern: HIGHLIFE_ON_GRID, rule: 'Life' })
    await board.getPattern()
    expect(board.getState()).toMatchObject({
      rule: 'B3/S23',
      topology: 'bounded',
      warnings: [expect.stringContaining('B36/S23')],
    })
  })

  test('makes the same soup from the same seed', async () => {
    const soup = (seed) => cellsOn(boardWith({ columns: 20, rows: 20, soup: { seed } }))
    expect(await soup(1)).toEqual(await soup(1))
    expect(await soup(1)).not.toEqual(await soup(2))
  })
})

describe('load', () => {
  test('keeps coordinates on the plane, and takes the camera there', async () => {
    const board = boardWith()
    await board.load('#CXRLE Pos=1000,-2000 Gen=12\nx = 2, y = 2\n2o$2o!')
    expect(board.getState()).toMatchObject({ generation: 12, camera: { x: 1001, y: -1999 } })
    expect(board.getState().cellAt(1000, -2000)).toBe(1)
  })

  test('centres on a board that was asked for, and refuses what is too large', async () => {
    const board = boardWith({ columns: 7, rows: 5 })
    await board.load('3o!')
    await expect(board.load(rle('pulsar'))).rejects.toThrow(/13×13.*7×5/)
    await expect(board.load('x = 1, y = 1, rule = Lfie\no!')).rejects.toMatchObject({
      code: 'bad-rule',
      line: 1,
    })
    expect(await cellsOn(board)).toEqual([
      [2, 2],
      [3, 2],
      [4, 2],
    ])
  })

  test('applies in order, so that no earlier frame comes back', async () => {
    const board = boardWith({ pattern: rle('acorn') })
    const [, , , pattern] = await Promise.all([
      board.step(50),
      board.load('#Life 1.06\n0 0'),
      board.place(1, 0),
      board.getPattern(),
    ])
    expect([pattern.generation, pattern.population, board.getState().population]).toEqual([0, 2, 2])
  })
})

test("open takes the file's rule and grid, or else Life on the plane", async () => {
  const onRuleChange = vi.fn()
  const board = boardWith({ columns: 5, rows: 5, onRuleChange })
  await board.open(new Blob([`#N Name\n${HIGHLIFE_ON_GRID}`]))
  expect(board.getState()).toMatchObject({
    rule: 'B36/S23',
    grid: { topology: 'bounded', columns: 9, rows: 7 },
    about: { name: 'Name' },
  })
  await board.open(rle('glider'))
  expect(board.getState()).toMatchObject({ rule: 'B3/S23', grid: null })
  expect(onRuleChange.mock.calls).toEqual([['B36/S23'], ['B3/S23']])
})

test("a paste becomes the brush if it fits and has the board's rule, and otherwise opens", async () => {
  const board = boardWith({ topology: 'torus' }, { width: 80, height: 80 })
  await board.paste(`Try this:\n${rle('glider')}`)
  expect(board.getState()).toMatchObject({ population: 0, brush: { population: 5 } })
  await board.paste(rle('pulsar'))
  expect(board.getState()).toMatchObject({ population: 48, topology: 'infinite' })
  await board.paste(HIGHLIFE_ON_GRID)
  expect(board.getState()).toMatchObject({ population: 3, rule: 'B36/S23' })
})

describe('a board that fills its element', () => {
  const size = (board) => [board.getState().grid.columns, board.getState().grid.rows]
  const filled = async () => {
    const board = boardWith({ topology: 'torus', history: true }, { width: 405, height: 200 })
    await board.setCells([
      [1, 1, 1],
      [30, 5, 1],
      [5, 15, 1],
    ])
    return board
  }

  test('is 64×64 until measured, and then centres its pattern again', async () => {
    const board = boardWith({ topology: 'torus', pattern: rle('block') })
    await board.getPattern()
    expect(size(board)).toEqual([64, 64])
    resize(board, { width: 200, height: 100 })
    expect((await cellsOn(board))[0]).toEqual([9, 4])
  })

  test('makes room for a starting pattern that is larger than the element', async () => {
    const board = boardWith(
      { topology: 'torus', pattern: rle('gosper-glider-gun') },
      { width: 300, height: 200 },
    )
    expect((await board.getPattern()).population).toBe(36)
    expect(size(board)).toEqual([36, 24])
  })

  test('counts the cells that larger cells cut off, and brings them back', async () => {
    const board = await filled()
    await board.setCellSize(20)
    expect(size(board)).toEqual([20, 10])
    expect(board.getState().warnings).toEqual([expect.stringContaining('2 cells')])
    await board.setCellSize(40)
    await board.setCellSize(10)
    expect(await cellsOn(board)).toEqual([
      [1, 1],
      [30, 5],
      [5, 15],
    ])
    expect(board.getState().warnings).toEqual([])
  })

  test('lets cut cells go once anything else changes, though undo still has them', async () => {
    const board = await filled()
    await board.setCellSize(20)
    await board.place(2, 2)
    await board.setCellSize(10)
    expect(await cellsOn(board)).toEqual([
      [1, 1],
      [2, 2],
    ])
    for (let step = 0; step < 3; step++) await board.undo()
    expect(board.getState()).toMatchObject({ population: 3, cellSize: 10 })
  })

  test('with keepGrid off, grows with the element, and never shrinks', async () => {
    const board = await filled()
    setOptions(board, { keepGrid: false })
    resize(board, { width: 100, height: 300 })
    expect(await cellsOn(board)).toEqual([
      [1, 1],
      [30, 5],
      [5, 15],
    ])
    expect(size(board)).toEqual([40, 30])
  })

  test('keeps its size and cells through a change of edges', async () => {
    const board = await filled()
    for (const topology of ['bounded', 'infinite', 'klein', 'torus']) {
      await board.setGrid({ topology })
      expect(board.getState().topology).toBe(topology)
      expect(await cellsOn(board)).toEqual([
        [1, 1],
        [30, 5],
        [5, 15],
      ])
    }
    expect(size(board)).toEqual([40, 20])
  })
})

test('coming from the plane, the cells in view stay and the rest are counted', async () => {
  const board = boardWith({}, { width: 100, height: 100 })
  await board.setCells([
    [0, 0, 1],
    [1000, 1000, 1],
  ])
  board.setCamera({ x: 1000, y: 1000 })
  await board.setGrid({ topology: 'torus' })
  expect(await cellsOn(board)).toEqual([[5, 5]])
  expect(board.getState().warnings).toEqual([expect.stringContaining('1 cell.')])
})

test('a new rule keeps the cells, and a bad one changes nothing', async () => {
  const board = boardWith({ pattern: rle('glider') })
  await board.setRule('highlife')
  await expect(board.setRule('JvN29')).rejects.toMatchObject({ code: 'unsupported-rule' })
  expect(board.getState()).toMatchObject({ rule: 'B36/S23', population: 5 })
  await board.setRule('B3/S23:T12,10')
  expect(board.getState()).toMatchObject({ grid: { columns: 12, rows: 10 }, population: 5 })
})

test('a paste never empties the board, nor resizes one that was given a size', async () => {
  const board = boardWith({ columns: 8, rows: 8, pattern: '3o!' })
  await expect(board.paste('x = 0, y = 0\n!')).rejects.toMatchObject({ code: 'no-pattern' })
  await expect(board.paste(rle('pulsar'))).rejects.toMatchObject({ code: 'does-not-fit' })
  expect(board.getState()).toMatchObject({ population: 3, grid: { columns: 8 } })
})

test('undoing an open brings back the grid that was asked for, and the cells into sight', async () => {
  const board = boardWith({ columns: 20, rows: 20, history: true })
  await board.open(rle('glider'))
  await board.load('#CXRLE Pos=9000,9000\nx = 1, y = 1\no!')
  await board.undo()
  expect(board.getState().cellAt(0, 0)).toBe(1)
  await board.undo()
  await board.load(rle('glider'))
  expect(board.getState().topology).toBe('torus')
})

test('a camera and selection that are set at once outlast the start', async () => {
  const board = boardWith({ pattern: '3o!' })
  board.setCamera({ x: 50 })
  board.select({ x: 0, y: 0, width: 1, height: 1 })
  await board.moveSelection(0, 5)
  expect(await cellsOn(board)).toEqual([
    [1, 0],
    [2, 0],
    [0, 5],
  ])
  expect(board.getState().camera.x).toBe(50)
})

test('defaultView stays framed as the element changes size', async () => {
  const board = boardWith(
    { defaultView: { x: 0, y: 0, width: 30, height: 20 } },
    { width: 600, height: 400 },
  )
  await board.getPattern()
  resize(board, { width: 300, height: 200 })
  await board.getPattern()
  expect(board.getState().camera).toEqual({ x: 15, y: 10, zoom: 10 })
})
