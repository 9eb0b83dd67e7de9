import type { Board } from 'lifeboard'
import { complain } from '../ui'
import type { Keeper } from './keeper'
import { messageOf } from './saver'
import { applySnapshot, settledState } from './snapshot'
import { deleteBoard, readSnapshot } from './storage'
import type { TabMemory } from './tabMemory'

/** Each tab leaves a draft behind, and only so many tabs can still want theirs. */
const MAX_DRAFTS = 20

/** Opens a saved board where it was left, or else the drawing of one of its earlier versions. */
export async function reopen(
  board: Board,
  keeper: Keeper,
  boardId: string,
  earlier?: string,
): Promise<void> {
  board.pause()
  await keeper.settle()
  await keeper.shelf.refresh(boardId)
  const head = keeper.shelf.find(boardId)
  const id = earlier ?? head?.at
  const stored = id && (await readSnapshot(boardId, id))
  if (!head || !stored) throw new Error('That saved board is gone, or cannot be read.')
  const snapshot = earlier ? { ...stored, cells: stored.runStart ?? stored.cells } : stored
  await keeper.switchTo(() => applySnapshot(board, snapshot), { head, id })
  keeper.showsOpeningScene = false
  if (snapshot.cells !== stored.cells) keeper.notice('view')
}

/** Opens what a tab last showed, or else the newest board, unless there is something on show by now. */
export async function restore(
  board: Board,
  keeper: Keeper,
  last: Partial<TabMemory>,
): Promise<void> {
  const { shelf } = keeper
  await shelf.refresh()
  const head = shelf.find(last.id) ?? shelf.heads.at(0)
  const stale = shelf.heads.filter((each) => each.draft && each !== head).slice(MAX_DRAFTS)
  await Promise.all(stale.map(({ id }) => deleteBoard(id)))
  if (!head || !keeper.showsOpeningScene) return

  const own = head.id === last.id && last.at && (await readSnapshot(head.id, last.at))
  const snapshot = own || (await readSnapshot(head.id, head.at))
  const id = (own && last.at) || head.at
  await settledState(board)
  if (!snapshot || !keeper.showsOpeningScene) return
  try {
    board.pause()
    await keeper.switchTo(() => applySnapshot(board, snapshot), { head, id })
    keeper.showsOpeningScene = false
    await board.clearHistory()
  } catch (error) {
    complain(`The saved board could not be opened, and is left as it was. ${messageOf(error)}`)
  }
}
