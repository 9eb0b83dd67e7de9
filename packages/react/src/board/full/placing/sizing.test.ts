import { parsePattern } from '@engine/index'
import { describe, expect, test } from 'vitest'
import { boardWith, resize, rle } from '../../../../test/boards'

const [UPRIGHT, SIDEWAYS] = [
  { width: 390, height: 610 },
  { width: 770, height: 300 },
]
const GLIDER = 'bo$2bo$3o!'
const size = (board) => [board.getState().grid.columns, board.getState().grid.rows]
const settle = (board) => board.getPattern()

async function stamp(board, text, x, y) {
  board.setBrush(parsePattern(text))
  await board.place(x, y)
}

describe('keepGrid', () => {
  const filling = () => boardWith({ topology: 'torus', keepGrid: true, history: true }, UPRIGHT)

  test('a turned phone changes neither the cells nor the run, and the scale comes back', async () => {
    const board = filling()
    await stamp(board, rle('pulsar'), 32, 20)
    await board.step(30)
    const { revision, camera } = board.getState()
    resize(board, SIDEWAYS)
    await board.step(3)
    expect(board.getState()).toMatchObject({ revision, population: 48, timeline: { start: 0 } })
    expect(board.getState().camera.zoom).toBeCloseTo(300 / 61)
    resize(board, UPRIGHT)
    await settle(board)
    expect([size(board), board.getState().camera]).toEqual([[39, 61], camera])
  })

  test('a board with no cells follows its element both ways, and so does a cleared one', async () => {
    const board = filling()
    await settle(board)
    resize(board, SIDEWAYS)
    await board.place(3, 3)
    expect(size(board)).toEqual([77, 30])
    resize(board, UPRIGHT)
    await board.clear()
    expect([size(board), board.getState().camera.zoom]).toEqual([[39, 61], 10])
    await board.undo()
    expect(size(board)).toEqual([77, 30])
    await board.randomize({ seed: 1 })
    expect(size(board)).toEqual([39, 61])
  })

  test('a drawing that has died out still holds the board, and one that is opened keeps its size', async () => {
    const board = filling()
    await board.open('x = 1, y = 1, rule = B3/S23:T20,10\no!', { fill: true })
    await board.step(2)
    resize(board, SIDEWAYS)
    await board.reset()
    expect([size(board), board.getState().population]).toEqual([[20, 10], 1])
  })
})

describe('a new size', () => {
  const WINDOW = { width: 1200, height: 700 }

  test('a larger cell size keeps a glider in the middle, through a resize too', async () => {
    const board = boardWith({ topology: 'torus' }, WINDOW)
    await stamp(board, GLIDER, 60, 35)
    await board.setCellSize(20)
    expect(board.getState()).toMatchObject({
      population: 5,
      warnings: [],
      bounds: { x: 28, y: 16 },
    })
    resize(board, { width: 1220, height: 700 })
    expect((await settle(board)).population).toBe(5)
  })

  test('setGrid keeps places unless it is asked to recentre', async () => {
    const board = boardWith({ columns: 60, rows: 60 })
    await stamp(board, GLIDER, 40, 40)
    await board.setGrid({ columns: 11, rows: 11 })
    expect(board.getState().codedWarnings).toEqual([
      { code: 'cells-cut-off', message: 'The 11×11 board cut off 5 cells.' },
    ])
    await board.setGrid({ columns: 9, rows: 9, recentre: true })
    expect(board.getState()).toMatchObject({ population: 5, bounds: { x: 3, y: 3 }, warnings: [] })
    await board.setGrid({ columns: 60, rows: 60, recentre: true })
    expect(board.getState().bounds).toMatchObject({ x: 40, y: 40 })
  })

  test.each([20, 80])('a pulsar across the edge is still one at %i columns', async (columns) => {
    const board = boardWith({ columns: 40, rows: 40 })
    await stamp(board, rle('pulsar'), 34, 12)
    await board.setGrid({ columns, recentre: true })
    expect(await board.identify()).toMatchObject({ kind: 'oscillator', period: 3 })
  })

  test('of a drawing that is too large, the middle stays', async () => {
    const board = boardWith({ columns: 100, rows: 100 })
    await board.randomize({ region: { x: 40, y: 40, width: 20, height: 20 }, density: 1 })
    await board.setGrid({ columns: 10, rows: 10, recentre: true })
    expect(board.getState().warnings).toEqual(['The 10×10 board cut off 300 cells.'])
  })

  test('a filling board fills its element, however wide its pattern is', async () => {
    const board = boardWith({ topology: 'torus', pattern: '100o!' }, { width: 390, height: 800 })
    await settle(board)
    expect(size(board)).toEqual([100, 205])
    expect(board.getState().camera.zoom).toBeCloseTo(3.9)
  })
})
