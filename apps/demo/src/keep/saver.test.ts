import { createBoard } from 'lifeboard'
import { expect, onTestFinished, test, vi } from 'vitest'
import { keeping } from './keeping'
import { Saver } from './saver'
import { updateBoard, writeBoard } from './shelf'
import { Works } from './works'

vi.mock('./shelf', () => ({
  newId: () => 'new',
  updateBoard: vi.fn(async () => true),
  writeBoard: vi.fn(),
}))

/** Saves a stepped board, whose record is deleted while the text of its cells is being made. */
async function deleteDuringSave(change) {
  vi.clearAllMocks()
  vi.stubGlobal('navigator', {})
  const board = createBoard({ pattern: '3o!' })
  onTestFinished(board.dispose)
  await board.step()
  const works = new Works()
  works.adopt({ id: 'old', name: 'Row', changed: true }, board.getState())
  const saver = new Saver(
    {
      ...board,
      async getText(format, pattern) {
        const text = await board.getText(format, pattern)
        if (works.current.id === 'old') saver.forget(works.current)
        return text
      },
    },
    works,
    () => {},
  )
  saver.note(change)
  await saver.flush()
  return [updateBoard, writeBoard].flatMap((write) =>
    vi.mocked(write).mock.calls.map(([{ id, name, draft }]) => ({ id, name, draft })),
  )
}

test('a delete stops the save of a run that is under way', async () => {
  expect(await deleteDuringSave('run')).toEqual([])
  expect(keeping().status).toBe('deleted')
})

test('a delete sends an edit that is being saved to a new record in the list', async () => {
  const record = { id: 'new', name: 'Row' }
  expect(await deleteDuringSave('edit')).toEqual([record, record])
  expect(keeping().status).toBe('saved')
})
