import { gridRect, type Point } from '@engine/topology'
import type { Board } from '../board/board'
import { hasKeyboardCursor, keyboardCursor } from '../board/store/cursor'
import { isBusy, isLocked } from '../board/store/state'
import { clamp, visibleRect } from '../board/camera/camera'
import { listen } from './listen'
import { activate, type Surface } from './gesture'
import { panBy } from './panTool'
import { spanning } from './selectTool'

const PAN_PIXELS = 60
const ZOOM_FACTOR = 1.5

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

/** A falsy result leaves the key to the page. */
type Action = (() => unknown) | false | null | undefined

/** Keys other than the cursor's, with `mod+` for Ctrl or ⌘. */
function shortcut(board: Board, key: string): Action {
  const state = board.getState()
  const { selection, brush, camera, grid, bounds } = state
  const runs = !state.inspecting
  const edits = !isLocked(state)
  const turns = edits && (selection ?? brush)
  const zoom = (factor: number) => () => board.setCamera({ zoom: camera.zoom * factor })
  const erase = edits && selection && (() => board.clear(selection))
  const redo = edits && state.canRedo && board.redo
  const actions: Record<string, Action> = {
    Enter: runs && (isBusy(state) ? board.pause : board.play),
    '.': runs && (() => board.step()),
    ',': runs && board.stepBack,
    '+': zoom(ZOOM_FACTOR),
    '=': zoom(ZOOM_FACTOR),
    '-': zoom(1 / ZOOM_FACTOR),
    f: () => board.fit(),
    r: turns && (() => board.transform('rotate-right')),
    R: turns && (() => board.transform('rotate-left')),
    x: turns && (() => board.transform('flip-horizontal')),
    y: turns && (() => board.transform('flip-vertical')),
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
    'mod+x': edits && selection && board.cut,
    'mod+z': edits && state.canUndo && board.undo,
    'mod+Z': redo,
    'mod+y': redo,
  }
  return actions[key]
}

/** Gives the board its keys, while it has focus. Returns a function that stops that. */
export function attachKeys(root: HTMLElement, surface: Surface): () => void {
  const { store } = surface
  /** The first corner of a selection that is being made with the keyboard. */
  let anchor: Point | null = null

  function moveCursor(step: Point): Point {
    const { camera, grid } = store.getState()
    const from = store.getState().cursor ?? { x: Math.floor(camera.x), y: Math.floor(camera.y) }
    const [x, y] = [from.x + step.x, from.y + step.y]
    const cursor = grid
      ? { x: clamp(x, 0, grid.columns - 1), y: clamp(y, 0, grid.rows - 1) }
      : { x, y }
    store.setState({ cursor: keyboardCursor(cursor) })
    if (anchor && store.getState().selection) surface.board.select(spanning(anchor, cursor))

    const view = visibleRect(camera, surface.view.size)
    const dx = cursor.x - clamp(cursor.x, view.x, view.x + view.width - 1)
    const dy = cursor.y - clamp(cursor.y, view.y, view.y + view.height - 1)
    if (dx || dy) surface.board.setCamera({ x: camera.x + dx + step.x, y: camera.y + dy + step.y })
    return cursor
  }

  function pressSpace(): void {
    const cursor = moveCursor({ x: 0, y: 0 })
    if (store.getState().tool !== 'select' || store.getState().inspecting)
      return activate(surface.board, cursor)
    anchor = anchor && store.getState().selection ? null : cursor
    if (anchor) surface.board.select(spanning(anchor, cursor))
  }

  function actionFor({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Action {
    const arrow = ARROWS[key]
    const movable = store.getState().selection && !isLocked(store.getState())
    const cased = key.length > 1 ? key : shiftKey ? key.toUpperCase() : key.toLowerCase()
    if (ctrlKey || metaKey) return !altKey && shortcut(surface.board, `mod+${cased}`)
    if (altKey) return arrow && movable && (() => surface.board.moveSelection(arrow.x, arrow.y))
    if (arrow && shiftKey)
      return () => panBy(surface.board, -arrow.x * PAN_PIXELS, -arrow.y * PAN_PIXELS)
    if (arrow) return () => moveCursor(arrow)
    return key === ' ' ? pressSpace : shortcut(surface.board, cased)
  }

  return listen(root, {
    keydown(event) {
      const action = event.target === root && actionFor(event)
      if (!action) return
      event.preventDefault()
      new Promise((resolve) => resolve(action())).catch(surface.board.report)
    },
    focus: () => root.matches(':focus-visible') && moveCursor({ x: 0, y: 0 }),
    blur: () => hasKeyboardCursor(store.getState()) && store.setState({ cursor: null }),
  })
}

/** Takes a paste while the board has focus. The event goes to the text selection, wherever that is. */
export function attachPaste(root: HTMLElement, surface: Surface): () => void {
  return listen(root.ownerDocument, {
    paste(event) {
      const text = event.clipboardData?.getData('text/plain')
      if (
        !text ||
        isLocked(surface.board.getState()) ||
        event.defaultPrevented ||
        !root.matches(':focus')
      )
        return
      event.preventDefault()
      surface.board.paste(text).catch(surface.board.report)
    },
  })
}
