import { IDBFactory, IDBKeyRange } from 'fake-indexeddb'
import { createBoard, type Pattern } from 'lifeboard'
import { onTestFinished, vi } from 'vitest'
import { resize } from '../../../packages/react/test/boards'
import { copier } from '../src/keep/copier'
import { Keeper } from '../src/keep/keeper'
import { reopen, restore } from '../src/keep/reopen'
import { deleteBoard, readEarlierIds, readHeads } from '../src/keep/storage'
import type { TabMemory } from '../src/keep/tabMemory'

const indexedDB = new IDBFactory()

/** Gives the tabs that follow an empty database, in Node. */
export async function emptyStorage() {
  vi.stubGlobal('indexedDB', indexedDB).stubGlobal('IDBKeyRange', IDBKeyRange)
  vi.stubGlobal('navigator', {})
  for (const { id } of (await readHeads()).heads) await deleteBoard(id)
}

/** All that makes a drawing what it is. */
export const drawingOf = (pattern: Pattern) =>
  JSON.stringify([pattern.rule, pattern.grid, pattern.generation, [...pattern.cells()]])

/** A board and its keeper, as the page starts them. Unless it `hears`, other tabs tell it nothing. */
export async function openTab({
  memory = {} as Partial<TabMemory>,
  hears = true,
  width = 240,
  onEdit = (cause) => void cause,
} = {}) {
  const board = createBoard({
    topology: 'torus',
    keepGrid: true,
    history: true,
    onEdit({ cause }) {
      keeper.follow(cause)
      onEdit(cause)
    },
  })
  const keeper = new Keeper(board, (place) => Object.assign(memory, place))
  const stop = new AbortController()
  const close = () => (stop.abort(), board.dispose())
  onTestFinished(async () => {
    await keeper.saver.flush()
    close()
  })
  if (!hears) keeper.shelf.listen = () => {}
  keeper.saver.draftId = memory.draftId ??= keeper.saver.draftId
  resize(board, { width, height: 240 })
  await board.getPattern()
  keeper.start(stop.signal)
  await restore(board, keeper, { ...memory })

  /** Saves everything, including what one save leaves to the next. */
  async function saved() {
    do await keeper.settle()
    while (keeper.saver.isBusy && !keeper.saver.failed)
  }

  return {
    board,
    keeper,
    memory,
    saved,
    keepCopy: copier(board, keeper),
    drawing: () => drawingOf(board.getState().runStart),
    reopen: (id, earlier?) => reopen(board, keeper, id, earlier),
    /** Draws a row of cells, round the edge if need be. */
    draw(x, y, length = 1) {
      const { columns = Infinity, rows = Infinity } = board.getState().grid ?? {}
      return board.setCells(
        Array.from({ length }, (_, at) => [(x + at) % columns, y % rows, 1] as const),
      )
    },
    /** Names the board on show, by the row that stands for it. */
    async name(name) {
      await saved()
      await keeper.rename(keeper.openId!, name)
    },
    async close() {
      await saved()
      close()
    },
  }
}

export type Tab = Awaited<ReturnType<typeof openTab>>

/** Opens every version in the list, in a new tab. Each board has its row's drawing first. */
export async function openEverything() {
  const tab = await openTab()
  const boards: { name?: string; starts: Pattern[] }[] = []
  for (const head of tab.keeper.shelf.heads.filter(({ draft }) => !draft)) {
    const starts: Pattern[] = []
    for (const id of [undefined, ...(await readEarlierIds(head))]) {
      await tab.reopen(head.id, id)
      starts.push(tab.board.getState().runStart)
    }
    boards.push({ name: head.name, starts })
  }
  await tab.close()
  return boards
}
