import type { Board } from 'lifeboard'
import { headOf, recordOf } from './describe'
import type { Keeper } from './keeper'
import { newId } from './records'
import { addVersion } from './storage'
import type { Version } from './versions'

/** Returns a function that puts the board, as it is then, in the list as a board of its own. */
export function copier(board: Board, keeper: Keeper): () => Promise<void> {
  const { shelf } = keeper
  let last: { of: Version; generation: number; id: string } | undefined
  let latest: Promise<unknown> = Promise.resolve()

  async function copy(): Promise<void> {
    await keeper.settle()
    const reached = await board.getPattern()
    const [{ current }, { generation }] = [keeper, reached]
    if (!current.state.runStart.bounds) throw new Error('An empty board is not kept.')
    // A double click makes one copy, but only storage can say that the first is still there.
    if (last?.of === current && last.generation === generation) {
      await shelf.refresh(last.id)
      if (shelf.find(last.id)) return
    }
    const { listed, name } = current.work
    const work = { id: newId(), name: shelf.freeName(listed ? `${name} copy` : name) }
    const version = { ...current, work, reached }
    await addVersion(await recordOf(board, version), headOf(version))
    last = { of: current, generation, id: work.id }
    // A new tab opens the board that was saved last, which should be the original.
    keeper.notice('move')
    await shelf.changed(work.id)
  }

  return () => {
    const copying = latest.then(copy)
    latest = copying.catch(() => {})
    return copying
  }
}
