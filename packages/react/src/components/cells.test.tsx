import { formatPattern } from '@engine/index'
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react'
import { StrictMode, useState } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { boardWith, cellsOn, rle } from '../../test/boards'
import { renderOnServer } from '../../test/server'
import { LifeBoard, LifeProvider, useCreateBoard } from '../index'

const BLINKER = [
  [2, 2, 1],
  [3, 2, 1],
  [4, 2, 1],
]
const placesOf = (cells) => cells.map(([x, y]) => [x, y])

/** A parent that keeps the cells in its state, and answers each request with `answer`. */
async function mount({ answer = (cells, set) => set(cells), start = BLINKER, ...options } = {}) {
  const parent = { asked: [] }
  function Parent({ more }) {
    const [cells, setCells] = useState(start)
    const onCellsChange = (next) => (parent.asked.push(next), answer(next, setCells))
    const board = useCreateBoard({
      columns: 12,
      rows: 12,
      ...options,
      ...more,
      cells,
      onCellsChange,
    })
    Object.assign(parent, { board, cells, setCells })
    return (
      <LifeProvider board={board}>
        <LifeBoard />
      </LifeProvider>
    )
  }
  const tree = (more) => (
    <StrictMode>
      <Parent more={more} />
    </StrictMode>
  )
  const { rerender } = render(tree())
  const run = async (work) => {
    await act(async () => work?.(parent.board))
    await act(() => parent.board.getPattern())
  }
  await run()
  return Object.assign(parent, { run, update: (more) => (rerender(tree(more)), run()) })
}

const WHOLE = { x: 0, y: 0, width: 12, height: 12 }
const press = (key) => fireEvent.keyDown(screen.getByRole('application'), { key })
const EDITS = {
  'a click': (board) => board.place(8, 8),
  'a stroke': (board) =>
    board.setCells([
      [8, 8, 1],
      [9, 8, 1],
    ]),
  'the space bar': () => press(' '),
  'a paste': async (board) => (await board.paste('2o$2o!'), board.place(7, 7)),
  Delete: async (board) => (board.select({ ...WHOLE, width: 3 }), press('Delete')),
  'a move': (board) => (board.select({ ...WHOLE, width: 6 }), board.moveSelection(2, 0)),
  clear: (board) => board.clear(),
  randomize: (board) => board.randomize({ seed: 1 }),
  load: (board) => board.load('bo$2bo$3o!'),
}

describe.each(Object.entries(EDITS))('%s', (_, edit) => {
  test('asks the parent, and is one undo step, which asks too', async () => {
    const parent = await mount()
    await parent.run(edit)
    expect(parent.asked).toHaveLength(1)
    expect(parent.cells).not.toEqual(BLINKER)
    expect((await cellsOn(parent.board)).sort()).toEqual(placesOf(parent.cells).sort())
    await parent.run((board) => board.undo())
    expect(parent.cells.toSorted()).toEqual(BLINKER)
    expect(parent.board.getState()).toMatchObject({ canUndo: false, canRedo: true, error: null })
  })

  test('leaves no trace if the parent ignores it', async () => {
    const parent = await mount({ answer: () => {} })
    const { revision } = parent.board.getState()
    await parent.run(edit)
    expect(parent.asked).toHaveLength(1)
    expect(await cellsOn(parent.board)).toEqual(placesOf(BLINKER))
    expect(parent.board.getState()).toMatchObject({ revision, canUndo: false, error: null })
  })
})

test('a parent that cuts the list holds a budget against a stroke, and keeps its own cells', async () => {
  const parent = await mount({ answer: (cells, set) => set(cells.slice(0, 5)) })
  await parent.run((board) => board.setCells([0, 1, 2, 3, 4, 5].map((x) => [x, 0, 1])))
  expect(await cellsOn(parent.board)).toEqual([[0, 0], [1, 0], ...placesOf(BLINKER)])
  await parent.run((board) => board.place(9, 9))
  await parent.run((board) => board.undo())
  expect([parent.cells, parent.board.getState().canUndo]).toEqual([BLINKER, false])
})

test('a refused undo stays on offer, and the generation stays', async () => {
  let refuses = false
  const parent = await mount({ answer: (cells, set) => refuses || set(cells) })
  await parent.run((board) => board.step(3).then(() => board.place(9, 9)))
  refuses = true
  await parent.run((board) => board.undo())
  expect(parent.board.getState()).toMatchObject({ generation: 3, population: 4, canUndo: true })
})

test('a late answer makes the very change that was asked for, an undo included', async () => {
  let answerNow
  const parent = await mount({ answer: (cells, set) => (answerNow = () => set(cells)) })
  await parent.run((board) => board.step(3).then(() => board.place(9, 9)))
  expect(parent.board.getState().population).toBe(3)
  await parent.run(() => answerNow())
  expect(parent.board.getState()).toMatchObject({ generation: 3, population: 4 })
  await parent.run((board) => board.undo())
  await parent.run(() => answerNow())
  expect(parent.board.getState()).toMatchObject({ generation: 3, population: 3, canRedo: true })
})

test('running never asks, and the same cells in another order are no change', async () => {
  const parent = await mount({ stopAt: 5, defaultSpeed: Infinity })
  await parent.run((board) => (board.setCamera({ zoom: 7 }), board.play()))
  await waitFor(() => expect(parent.board.getState().running).toBe(false))
  const { revision, camera } = parent.board.getState()
  await parent.run(() => parent.setCells(placesOf(BLINKER).reverse()))
  expect(parent.board.getState()).toMatchObject({ generation: 5, revision, camera })
  await parent.run((board) => board.reset())
  expect(parent.asked).toEqual([])
})

test("the parent's own cells start a new run, under the rule and the camera that the user has", async () => {
  const parent = await mount()
  await parent.run((board) => board.setRule('/2/3').then(() => board.setCamera({ zoom: 7 })))
  await parent.run((board) => board.step(2))
  await parent.run(() =>
    parent.setCells([
      [5, 5],
      [6, 5],
      [6, 5, 2],
      [7, 5, 0],
    ]),
  )
  expect([...(await parent.board.getPattern()).cells()]).toEqual([
    [5, 5, 1],
    [6, 5, 2],
  ])
  expect(parent.board.getState()).toMatchObject({ generation: 0, camera: { zoom: 7 } })
  expect(parent.asked).toEqual([])
})

test('a new rule applies in mid-run, though the parent keeps its cells', async () => {
  const parent = await mount({ answer: () => {} })
  await parent.run((board) => board.step())
  await parent.update({ rule: 'HighLife' })
  expect(parent.board.getState()).toMatchObject({ rule: 'B36/S23', generation: 0, error: null })
  expect(await cellsOn(parent.board)).toEqual(placesOf(BLINKER))
})

test('with a pattern too, the cells take its place until a restart asks for it', async () => {
  const parent = await mount({ pattern: '#N Pair\nx = 2, y = 1, rule = B2/S\n2o!' })
  expect(await cellsOn(parent.board)).toEqual(placesOf(BLINKER))
  expect(parent.board.getState()).toMatchObject({ rule: 'B2/S', about: { name: 'Pair' } })
  await parent.run((board) => board.restart())
  expect(parent.cells).toEqual([
    [5, 5, 1],
    [6, 5, 1],
  ])
})

test.each([
  [[[12, 0]], 'does-not-fit'],
  [[[0, 0, 2]], 'bad-argument'],
  [[{ x: 0, y: 0 }], 'bad-argument'],
  ['2o!', 'bad-argument'],
  [Array(2 ** 20 + 1).fill([0, 0]), 'limit'],
])('bad cells are refused, and the board stays (%#)', async (cells, code) => {
  const parent = await mount()
  await parent.run(() => parent.setCells(cells))
  expect(parent.board.getState()).toMatchObject({ error: { code }, population: 3 })
  const board = boardWith({ cells, columns: 12, rows: 12 })
  expect(board.getState()).toMatchObject({ error: { code }, grid: { columns: 12 } })
})

test('an edit that would list too many cells is refused', async () => {
  const onCellsChange = vi.fn()
  const board = boardWith({ cells: BLINKER, onCellsChange })
  await expect(board.load('1048577o!')).rejects.toMatchObject({ code: 'limit' })
  expect([board.getState().population, onCellsChange.mock.calls]).toEqual([3, []])
})

test('outside React the cells are where the board starts, and the callback only hears', async () => {
  const onCellsChange = vi.fn()
  const board = boardWith({ cells: [[-3, 70]], onCellsChange })
  await board.place(0, 0)
  expect(await cellsOn(board)).toEqual([
    [0, 0],
    [-3, 70],
  ])
  expect(onCellsChange.mock.calls).toEqual([
    [
      [
        [-3, 70, 1],
        [0, 0, 1],
      ],
    ],
  ])
})

test('a board that fills its element makes room for the cells where they are', async () => {
  const board = boardWith({ topology: 'torus', cells: [[90, 3]] }, { width: 200, height: 100 })
  expect(await cellsOn(board)).toEqual([[90, 3]])
  expect(board.getState().error).toBeNull()
})

test('a server draws the cells', () => {
  expect(renderOnServer(<LifeBoard columns={9} rows={9} cells={BLINKER} />)).toContain('M2 2h3')
})

describe.each([
  ['on the plane', {}],
  ['on a torus', { columns: 50, rows: 40 }],
  ['on a filling board', { topology: 'bounded' }],
  ['under WireWorld', { defaultRule: 'WireWorld' }],
])('a board %s that is fed itself as its pattern', (_, options) => {
  test.each([
    ['as text', (board) => board.getText()],
    ['as macrocell', (board) => board.getText('macrocell')],
    ['as a Pattern', (board) => board.getPattern()],
    ['as JSON', async (board) => JSON.parse(JSON.stringify(await board.getPattern()))],
  ])('%s stays as it is', async (_, take) => {
    let board
    const Host = ({ pattern }) => void (board = useCreateBoard({ ...options, pattern }))
    const { rerender } = render(
      <Host pattern={`#N Gun\n#C Of note\n${rle('gosper-glider-gun')}`} />,
    )
    await act(() => board.step(2).then(() => board.place(1, 1)))
    await act(() => board.step(3).then(() => board.setCamera({ zoom: 7 })))
    const { revision, camera, timeline } = board.getState()
    rerender(<Host pattern={await take(board)} />)
    await act(() => board.getPattern())
    expect(board.getState()).toMatchObject({ revision, camera, timeline, error: null })
  })
})

test('a running board is not set back by its own text, but an earlier text still loads', async () => {
  let board
  const Host = ({ pattern }) => void (board = useCreateBoard({ pattern, defaultSpeed: 1000 }))
  const { rerender } = render(<Host pattern="bo$2bo$3o!" />)
  await act(() => board.place(9, 0))
  const earlier = formatPattern(await board.getPattern())
  await act(() => board.place(9, 2))
  const [text, { revision }] = [await board.getText(), board.getState()]
  board.play()
  await waitFor(() => expect(board.getState().generation).toBeGreaterThan(0))
  rerender(<Host pattern={text} />)
  await act(() => board.getPattern().then(board.pause))
  expect(board.getState().revision).toBe(revision)
  rerender(<Host pattern={earlier} />)
  await act(() => board.getPattern())
  expect(board.getState()).toMatchObject({ generation: 0, population: 6 })
})

test('a budget keeps the start of a stroke, whichever way it goes', async () => {
  const parent = await mount({ answer: (cells, set) => set(cells.slice(0, 5)) })
  await parent.run((board) => board.setCells([9, 8, 7, 6].map((x) => [x, 8, 1])))
  expect(parent.cells).toEqual([...BLINKER, [9, 8, 1], [8, 8, 1]])
})

test('a paste brings only its cells, and says that its rule is another', async () => {
  const parent = await mount()
  await parent.run((board) => board.paste('#CXRLE Gen=50\nx = 2, y = 2, rule = B2/S\n2o$2o!'))
  expect(parent.board.getState().codedWarnings).toMatchObject([{ code: 'rule-differs' }])
  await parent.run((board) => board.place(7, 7))
  expect(parent.board.getState()).toMatchObject({ rule: 'B3/S23', generation: 0, population: 7 })
})

test.each([
  ['text', 'AB$BA!'],
  ['text with a header', 'x = 2, y = 2\nAB$BA!'],
  ['a long text', `${'#C A comment.\n'.repeat(6000)}AB$BA!`],
])(
  "%s that has more states than Life, and no rule, is read under the board's",
  async (_, pattern) => {
    for (const rule of ['Immigration', '/2/3']) {
      const board = boardWith({ pattern, rule })
      expect([...(await board.getPattern()).cells()].map(([, , state]) => state)).toEqual([
        1, 2, 2, 1,
      ])
      expect(board.getState()).toMatchObject({ error: null, warnings: [] })
    }
  },
)
