import type { Transform } from '@engine/pattern'
import { gridRect, type Point } from '@engine/topology'
import type { Board } from '../board/board'
import { insidesOf } from '../board/createBoard'
import { isBusy, isLocked } from '../board/core/store/selectors'
import { mayAdvance, mayChangeSelection, mayCrop, mayTransform } from './locks'
import { zoomStep } from './panTool'
import { shortcutKey } from './shortcutKey'

/** What a key does. A falsy one leaves the key to the page. */
export type Action = (() => unknown) | false | null | undefined

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

/** A key that toggles would flicker while it is held. */
export const once = (event: KeyboardEvent, action: Action): Action =>
  action && event.repeat ? () => {} : action

let pending = 0

/** A held key skips its repeats while a slow command is under way, or they would pile up. */
const paced =
  (event: KeyboardEvent, command: () => Promise<unknown>): Action =>
  () =>
    (event.repeat && pending) || (pending++, command().finally(() => pending--))

function nudge(board: Board, { x, y }: Point): unknown {
  const movable = mayChangeSelection(board, (from) => ({ ...from, x: from.x + x, y: from.y + y }))
  return movable && board.moveSelection(x, y)
}

/** The action of any key other than the cursor's. */
export function shortcutFor(board: Board, event: KeyboardEvent): Action {
  const state = board.getState()
  const { selection, brush, lockView, grid, bounds } = state
  const runs = !state.inspecting
  const edits = !isLocked(state)
  const zoom = (direction: 'in' | 'out'): Action => !lockView && (() => zoomStep(board, direction))
  const transform = (kind: Transform): Action =>
    mayTransform(board, kind.startsWith('rotate')) && (() => board.transform(kind))
  const advance = (by: number): Action => mayAdvance(board) && paced(event, () => board.advance(by))
  const erase = mayChangeSelection(board) && selection && (() => board.clear(selection))
  const redo = edits && state.canRedo && board.redo
  const actions: Record<string, Action> = {
    Enter: once(event, isBusy(state) ? board.pause : runs && board.play),
    '.': runs && (() => board.step()),
    ',': runs && board.stepBack,
    0: runs && (() => board.reset({ view: true })),
    '+': zoom('in'),
    '=': zoom('in'),
    '-': zoom('out'),
    f: !lockView && (() => board.fit(insidesOf(board).host.options.defaultView)),
    r: transform('rotate-right'),
    R: transform('rotate-left'),
    x: once(event, transform('flip-horizontal')),
    y: once(event, transform('flip-vertical')),
    '[': advance(-1),
    ']': advance(1),
    i: once(event, erase && board.invert),
    k: mayCrop(board) && board.crop,
    Delete: erase,
    Backspace: erase,
    Escape:
      ((state.error || state.warnings.length > 0) && board.dismiss) ||
      (state.span && (() => board.setTool(state.tool))) ||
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
  const name = event.ctrlKey || event.metaKey ? `mod+${key}` : key
  const step = ARROWS[name]
  // Many layouts type a bracket with Alt or AltGr.
  if (event.altKey && '[]'.includes(key)) return actions[key]
  // Even a selection that cannot move takes the key, with which the browser would leave the page.
  return event.altKey ? step && selection && (() => nudge(board, step)) : actions[name]
}

/** Takes the key from the page, if it has an action. */
export function perform(board: Board, event: KeyboardEvent, action: Action): void {
  if (!action) return
  event.preventDefault()
  new Promise((resolve) => resolve(action())).catch(board.report)
}
