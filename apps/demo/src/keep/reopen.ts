import type { Board } from 'lifeboard'
import { complain } from '../ui'
import type { Keeper, Stored } from './keeper'
import type { Head } from './records'
import { messageOf } from './saver'
import { applySnapshot, settledState, type Snapshot } from './snapshot'
import { deleteBoard, readSnapshot } from './storage'
import type { Place } from './tabMemory'

/** Each tab leaves a draft behind, and only so many tabs can still want theirs. */
const MAX_DRAFTS = 20

/** Shows a link's snapshot, or a stored one. */
export async function show(
  board: Board,
  keeper: Keeper,
  snapshot: Snapshot,
  stored?: Stored,
): Promise<void> {
  board.pause()
  await keeper.switchTo(() => applySnapshot(board, snapshot), stored)
  keeper.showsOpeningScene = false
}

async function find(
  head: Head,
  { at = head.at, atStart }: Partial<Place> = {},
): Promise<[Snapshot, Stored] | undefined> {
  const snapshot = await readSnapshot(head.id, at)
  if (!snapshot) return
  const cells = (atStart && snapshot.runStart) || snapshot.cells
  return [
    { ...snapshot, cells },
    { head, id: at },
  ]
}

/** Opens a saved board where it was left, or else the drawing of one of its earlier versions. */
export async function reopen(
  board: Board,
  keeper: Keeper,
  id: string,
  earlier?: string,
): Promise<void> {
  board.pause()
  await keeper.settle()
  await keeper.shelf.refresh(id)
  const head = keeper.shelf.find(id)
  const found = head && (await find(head, { at: earlier, atStart: earlier !== undefined }))
  if (!found) throw new Error('That saved board is gone, or cannot be read.')
  await show(board, keeper, ...found)
}

/** Opens what a tab last showed, or else the newest board, unless there is something on show by now. */
export async function restore(board: Board, keeper: Keeper, last: Partial<Place>): Promise<void> {
  const { shelf } = keeper
  await shelf.refresh()
  const own = shelf.find(last.id)
  const head = own ?? shelf.heads.at(0)
  const stale = shelf.heads.filter((each) => each.draft && each !== head).slice(MAX_DRAFTS)
  await Promise.all(stale.map(({ id }) => deleteBoard(id)))
  if (!head || !keeper.showsOpeningScene) return
  const found = (own && (await find(own, last))) ?? (await find(head))
  await settledState(board)
  if (!found || !keeper.showsOpeningScene) return
  try {
    await show(board, keeper, ...found)
    // Another tab may replace its draft at any time, so this one saves its own.
    if (head.draft && head.id !== keeper.saver.draftId) keeper.notice('move')
    await board.clearHistory()
  } catch (error) {
    complain(`The saved board could not be opened, and is left as it was. ${messageOf(error)}`)
  }
}
