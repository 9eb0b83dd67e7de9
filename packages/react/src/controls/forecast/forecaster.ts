import type { ForecastData } from '@engine/analysis'
import type { LifeError } from '@engine/errors'
import { cellAt, cellsOf, type PatternData } from '@engine/pattern'
import { wrapCell, type Point, type Rect } from '@engine/topology'
import type { Board } from '../../board/board'
import type { Core } from '../../board/core/core'
import { pastesOf } from '../../board/core/sources'
import { insidesOf } from '../../board/createBoard'
import { borrowRunner, loadFull } from '../../load'
import type { Connection } from '../../runner/connection'
import type { Edit } from '../../runner/edit'
import { toLifeError } from '../../runner/toLifeError'

/** What a user may be about to do: click on a cell, drop the selection somewhere, or else leave all as it is. */
export interface Move {
  click?: Point
  drop?: Rect
}

export type Answer =
  | ({ status: 'ready'; erases: boolean } & ForecastData)
  | { status: 'scripted' }
  | { status: 'failed'; error: LifeError }

export interface Forecaster {
  /** Moves are looked at one at a time. One that is withdrawn before its time comes is skipped. */
  ask(move: Move, signal: AbortSignal): Promise<Answer | undefined>
  close(): void
}

/** Starts a worker, and keeps it until it is closed, so that no move waits for one to start. */
export function createForecaster(board: Board): Forecaster {
  let runner: Promise<Connection> | undefined
  let last: Promise<unknown> = Promise.resolve()
  const forget = (): void => (runner = undefined)
  const connect = (): Promise<Connection> => (runner ??= borrowRunner('job', { onDeath: forget }))
  connect().catch(forget)

  async function answer(move: Move, signal: AbortSignal): Promise<Answer | undefined> {
    if (signal.aborted) return
    const { call } = await connect().catch((error) => (forget(), Promise.reject(error)))
    // The board's queue waits only while the cells are taken.
    const plan = await new Promise<Plan | null>((resolve, reject) =>
      insidesOf(board).inTurn('upkeep', (core) => planOf(core, move).then(resolve, reject)),
    )
    if (signal.aborted) return
    if (!plan) return { status: 'scripted' }
    const erases = move.click !== undefined && onlyErases(...plan)
    return { status: 'ready', erases, ...(await call('forecast', ...plan)) }
  }

  return {
    ask: (move, signal) =>
      (last = last
        .then(() => answer(move, signal))
        .catch((error): Answer => ({ status: 'failed', error: toLifeError(error) }))),
    close: () => void runner?.then(({ close }) => close(), forget),
  }
}

type Plan = [cells: PatternData, edit?: Edit]

/** The present cells, and the very edit that a move would make. It is null if a script has cells still to paste. */
async function planOf(core: Core, { click, drop }: Move): Promise<Plan | null> {
  const [{ clickEdit, dropEdit }, cells] = [await loadFull(), await core.driver.save()]
  const pastes = await pastesOf(core, core.document().start)
  if (pastes && pastes.after(cells.generation) < Infinity) return null
  return [cells, await (click ? clickEdit(core, click.x, click.y) : drop && dropEdit(core, drop))]
}

/** Whether a click with a brush erases the one cell, or flips only live ones. */
function onlyErases({ tree, grid }: PatternData, edit?: Edit): boolean {
  if (!edit || !('brush' in edit)) return true
  if (edit.mode !== 'flip') return false
  for (const [x, y] of cellsOf(edit.brush)) {
    const cell = wrapCell(grid, x, y)
    if (cell && !cellAt(tree, cell.x, cell.y)) return false
  }
  return true
}
