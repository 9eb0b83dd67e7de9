import { beforeEach, describe, expect, test, vi } from 'vitest'
import { IDBObjectStore } from 'fake-indexeddb'
import { drawingOf, emptyStorage, openEverything, openTab } from '../../test/keptTab'
import { useUi } from '../ui'

beforeEach(emptyStorage)

const ALL = { x: 0, y: 0, width: 200, height: 200 }

/** Each board's name, and the number of cells in each of its versions, the row's first. */
const listed = async () =>
  (await openEverything()).map(({ name, starts }) => [name, starts.map((each) => each.population)])

const everyDrawing = async () =>
  (await openEverything()).flatMap(({ starts }) => starts.map(drawingOf))

describe('a drawing survives', () => {
  test('a click on its debris, though it was begun above generation 0', async () => {
    const tab = await openTab()
    await tab.board.clear()
    await tab.board.step()
    await tab.draw(5, 5, 5)
    await tab.name('Row')
    const drawing = tab.drawing()
    await tab.board.step(6)
    await tab.board.place(0, 0)
    await tab.close()
    expect(await listed()).toEqual([['Row', [13, 5]]])
    expect(await everyDrawing()).toContain(drawing)
  })

  test('a cell size that cuts it', async () => {
    const tab = await openTab({ width: 1530 })
    await tab.draw(0, 5, 101)
    await tab.saved()
    await tab.board.setCellSize(40)
    await tab.close()
    expect(await listed()).toEqual([['Untitled', [38, 101]]])
  })

  test('a new rule that drops its cells', async () => {
    const tab = await openTab()
    await tab.board.setRule('B2/S/5')
    await tab.board.setCells([
      [1, 1, 1],
      [2, 1, 4],
    ])
    const drawing = tab.drawing()
    await tab.board.setRule('B3/S23')
    await tab.close()
    expect(await listed()).toEqual([['Untitled', [1, 2]]])
    expect(await everyDrawing()).toContain(drawing)
  })

  test('an undo back to the drawing before it, and its row shows it whole', async () => {
    const tab = await openTab()
    await tab.draw(1, 1, 2)
    const first = tab.drawing()
    await tab.board.clear()
    for (const row of [3, 5, 7]) await tab.draw(1, row, 3)
    await tab.name('B')
    while (tab.drawing() !== first) await tab.board.undo()
    await tab.close()
    expect(await listed()).toEqual([
      ['Untitled', [2]],
      ['B', [9, 6, 3]],
    ])
  })

  test('being selected and deleted, and another being drawn', async () => {
    const tab = await openTab()
    await tab.draw(1, 1, 4)
    await tab.name('Row')
    await tab.board.clear(ALL)
    await tab.draw(1, 5, 2)
    await tab.close()
    expect(await listed()).toEqual([['Row', [2, 4]]])
  })

  test('the opening of an earlier version, and an edit of that', async () => {
    const tab = await openTab()
    await tab.draw(1, 1, 4)
    await tab.saved()
    const { id, at } = tab.memory
    await tab.board.step(2)
    await tab.board.place(9, 9)
    await tab.reopen(id, at)
    expect(tab.board.getState()).toMatchObject({ generation: 0, population: 4 })
    await tab.draw(1, 9)
    await tab.close()
    expect(await listed()).toEqual([['Untitled', [5, 7, 4]]])
  })

  test.each(['before', 'after'])('being run in one tab %s another adds to it', async (order) => {
    const first = await openTab()
    await first.draw(1, 1, 3)
    await first.saved()
    const second = await openTab()
    const run = () => second.board.step().then(second.close)
    if (order === 'before') await run()
    await first.draw(1, 5)
    await first.close()
    if (order === 'after') await run()
    expect(await listed()).toEqual([['Untitled', order === 'before' ? [4, 3] : [3, 4]]])
  })
})

test.each([
  ['nothing', [3], () => {}],
  ['a run and a reset', [3, 2], ({ board }) => board.step().then(() => board.reset())],
  ['a name', [3, 2], (tab) => tab.name('Untitled')],
  ['an erased cell', [2, 2], ({ board }) => board.place(1, 1)],
])('three strokes, with %s before the last, leave versions of %j cells', async (_, cells, act) => {
  const tab = await openTab()
  await tab.draw(1, 1)
  await tab.saved()
  await tab.draw(2, 1)
  await act(tab)
  await tab.draw(3, 1)
  await tab.close()
  expect(await listed()).toEqual([['Untitled', cells]])
})

test('a board goes on under its own name in a later tab, even after it was emptied', async () => {
  const first = await openTab()
  await first.draw(1, 1, 3)
  await first.name('Gun')
  await first.board.clear(ALL)
  await first.close()
  const second = await openTab()
  await second.draw(1, 5)
  await second.close()
  expect(await listed()).toEqual([['Gun', [1, 3]]])
})

test('openings that overlap each go on in their own board', async () => {
  const tab = await openTab()
  const ids: string[] = []
  for (const length of [2, 4]) {
    await tab.board.clear()
    await tab.draw(1, 1, length)
    await tab.saved()
    ids.push(tab.memory.id!)
  }
  await Promise.all([tab.reopen(ids[1]), tab.board.open('9o!'), tab.reopen(ids[0])])
  await tab.board.step()
  await tab.close()
  expect(await listed()).toEqual([
    ['Untitled', [2]],
    ['Untitled 2', [4]],
  ])
})

test('a tab that only looks takes nothing from the run of another, and keeps its own place', async () => {
  const runner = await openTab()
  await runner.draw(1, 1, 3)
  await runner.saved()
  const looker = await openTab()
  await runner.board.step(7)
  await runner.close()
  looker.board.setColorMode('change')
  await looker.close()
  const reloaded = [
    await openTab({ memory: runner.memory }),
    await openTab({ memory: looker.memory }),
  ]
  expect(reloaded.map(({ board }) => board.getState().generation)).toEqual([7, 0])
})

test('"Keep a copy" makes one copy for a double click, and another if that has been deleted', async () => {
  const tab = await openTab({ hears: false })
  await tab.draw(1, 1, 3)
  await Promise.all([tab.keepCopy(), tab.keepCopy()])
  await tab.saved()
  const other = await openTab()
  const names = () => other.keeper.shelf.heads.map(({ name }) => name)
  expect(names()).toEqual(['Untitled', 'Untitled copy'])
  await other.keeper.delete(other.keeper.shelf.heads[1].id)
  await tab.keepCopy()
  await tab.close()
  await other.keeper.shelf.refresh()
  expect(names()).toEqual(['Untitled', 'Untitled copy'])
})

describe.each([true, false])('after a delete by another tab (heard: %s)', (hears) => {
  async function deleted() {
    const tab = await openTab({ hears })
    await tab.draw(1, 1, 3)
    await tab.name('Row')
    await (await openTab()).keeper.delete(tab.memory.id!)
    if (hears) await expect.poll(() => tab.keeper.status).toBe('deleted')
    return tab
  }

  test('a run or a Clear does not bring the board back', async () => {
    const tab = await deleted()
    await tab.board.step()
    await tab.saved()
    expect(tab.keeper.status).toBe('deleted')
    await tab.board.clear()
    await tab.close()
    expect(await listed()).toEqual([])
  })

  test('an edit is kept under the board’s name, with the drawing that it changed', async () => {
    const tab = await deleted()
    await tab.board.place(1, 1)
    await tab.close()
    expect(tab.keeper.status).toBe('saved')
    expect(await listed()).toEqual([['Row', [2, 3]]])
  })
})

test('full storage is told of, loses nothing, and takes what waited once a board is deleted', async () => {
  const tab = await openTab()
  await tab.draw(1, 1, 2)
  await tab.saved()
  const unwanted = tab.memory.id!
  await tab.board.clear()
  await tab.draw(1, 1, 3)
  await tab.saved()

  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError')
  })
  await tab.draw(1, 3)
  await tab.board.clear({ x: 1, y: 1, width: 3, height: 1 })
  await tab.saved()
  expect(useUi.getState().message?.text).toContain('storage is full')
  expect((await openTab()).board.getState().population).toBe(3)

  full.mockRestore()
  await tab.keeper.delete(unwanted)
  await tab.close()
  expect(tab.keeper.status).toBe('saved')
  expect(await listed()).toEqual([['Untitled 2', [1, 4]]])
})
