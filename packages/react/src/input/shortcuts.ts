import type { Transform } from '@engine/pattern'
import { gridRect } from '@engine/topology'
import type { Board } from '../board/board'
import { insidesOf } from '../board/createBoard'
import { isBusy, isLocked } from '../board/core/store/selectors'
import { mayChangeSelection, mayTransform } from './locks'
import { zoomStep } from './panTool'
import { shortcutKey } from './shortcutKey'

/** What a key does. A falsy one leaves the key to the page. */
export type Action = (() => unknown) | false | null | undefined

/** The action of any key other than the cursor's. */
export function shortcutFor(board: Board, event: KeyboardEvent): Action {
  const state = board.getState()
  const { selection, brush, lockView, grid, bounds } = state
  const runs = !state.inspecting
  const edits = !isLocked(state)
  const zoom = (direction: 'in' | 'out'): Action => !lockView && (() => zoomStep(board, direction))
  const transform = (kind: Transform): Action =>
    mayTransform(board, kind.startsWith('rotate')) && (() => board.transform(kind))
  const erase = mayChangeSelection(board) && selection && (() => board.clear(selection))
  const redo = edits && state.canRedo && board.redo
  const actions: Record<string, Action> = {
    Enter: runs && (isBusy(state) ? board.pause : board.play),
    '.': runs && (() => board.step()),
    ',': runs && board.stepBack,
    '+': zoom('in'),
    '=': zoom('in'),
    '-': zoom('out'),
    f: !lockView && (() => board.fit(insidesOf(board).host.options.defaultView)),
    r: transform('rotate-right'),
    R: transform('rotate-left'),
    x: transform('flip-horizontal'),
    y: transform('flip-vertical'),
    Delete: erase,
    Backspace: erase,
    Escape:
      ((state.error || state.warnings.length > 0) && board.dismiss) ||
      (selection && (() => board.select(null))) ||
      ((brush || state.tool !== 'draw') && (() => board.setBrush(null))),
    'mod+a': () => {
      board.setTool('select')
      board.select(grid ? gridRect(grid) : bounds)
    },
    'mod+c': board.copy,
    'mod+x': erase && board.cut,
    'mod+z': edits && state.canUndo && board.undo,
    'mod+Z': redo,
    'mod+y': redo,
  }
  const key = shortcutKey(event)
  return !event.altKey && actions[event.ctrlKey || event.metaKey ? `mod+${key}` : key]
}

/** Takes the key from the page, if it has an action. */
export function perform(board: Board, event: KeyboardEvent, action: Action): void {
  if (!action) return
  event.preventDefault()
  new Promise((resolve) => resolve(action())).catch(board.report)
}
