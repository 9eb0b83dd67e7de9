import { expect, test, vi } from 'vitest'
import { boardWith, resize, rle, setOptions } from '../../../test/boards'

test('every change is one revision and one call, with its cause, and nothing else is', async () => {
  const edits = []
  const onEdit = ({ cause }) => edits.push([cause, board.getState().revision])
  const board = boardWith({ pattern: rle('glider'), columns: 20, rows: 20, history: true, onEdit })
  const region = { x: 0, y: 0, width: 5, height: 5 }
  const steps = [
    [() => board.getPattern()],
    [() => board.step(5)],
    [() => board.stepBack()],
    [() => board.undo()],
    [() => board.setCells([[0, 0, 0]])],
    [() => board.setRule('Life')],
    [() => board.setRule('Lfie').catch(() => {})],
    [() => board.setCellSize(5)],
    [() => board.place(0, 0), 'cells'],
    [() => (board.select(region), board.moveSelection(1, 0)), 'cells'],
    [() => board.clear(region), 'cells'],
    [() => board.undo(), 'undo'],
    [() => board.redo(), 'redo'],
    [() => board.setRule('HighLife'), 'rule'],
    [() => board.setGrid({ fill: true }), 'grid'],
    [() => resize(board, { width: 50, height: 50 })],
    [() => resize(board, { width: 400, height: 400 })],
    [() => board.randomize(), 'randomize'],
    [() => resize(board, { width: 500, height: 500 }), 'resize'],
    [() => board.clear(), 'clear'],
    [() => board.open('3o!'), 'load'],
    [() => setOptions(board, { pattern: '2o!' }), 'load'],
  ]
  let revision = 0
  for (const [command, cause] of steps) {
    await command()
    await board.getPattern()
    expect(edits.splice(0), String(command)).toEqual(cause ? [[cause, ++revision]] : [])
    expect(board.getState().revision).toBe(revision)
  }
})

test('cells that could not be known at first arrive as the setup, which is nothing to undo', async () => {
  const onEdit = vi.fn()
  const board = boardWith({ soup: true, history: true, onEdit })
  await board.getPattern()
  expect(onEdit.mock.calls).toEqual([[{ cause: 'setup' }]])
  expect(board.getState()).toMatchObject({ revision: 1, canUndo: false })
})

test('a revision arrives in one update with its cells', async () => {
  const board = boardWith({ history: true })
  const seen = new Set()
  board.subscribe(({ revision, population }) => seen.add(`${revision}: ${population}`))
  await board.load('3o!')
  await board.place(9, 9)
  expect([...seen]).toEqual(['0: 0', '1: 3', '2: 4'])
})
