import { project } from '@engine/pictures'
import type { Point } from '@engine/topology'
import { hasKeyboardCursor, keyboardCursor } from '../board/core/store/cursor'
import { pan } from '../board/core/camera/camera'
import { ontoBoard } from '../board/core/document/regions'
import { gridOf } from '../board/core/store/selectors'
import { cellRect } from '../render/pen'
import { listen } from './listen'
import { activate, announceClick, type InputTarget } from './gesture'
import { mayPaste } from './locks'
import { panBy } from './panTool'
import { spanning } from './selectTool'
import { ARROWS, once, perform, shortcutFor, type Action } from './shortcuts'

const PAN_PIXELS = 60

/** Gives the board its keys, while it has focus. Returns a function that stops that. */
export function attachKeys(root: HTMLElement, target: InputTarget): () => void {
  const { store, view } = target
  /** A selection that is being made with the keyboard: its first corner, and all of it so far. */
  let unfinished: { anchor: Point; spanned: string } | undefined
  const selected = (): string => JSON.stringify(store.getState().selection)

  function span(anchor: Point, cursor: Point): void {
    target.board.select(spanning(anchor, cursor))
    unfinished = { anchor, spanned: selected() }
  }

  function moveCursor(step: Point): Point {
    const state = store.getState()
    const { camera, geometry: lattice } = state
    const from = state.cursor ?? { x: Math.floor(camera.x), y: Math.floor(camera.y) }
    const { x, y } = ontoBoard(cellRect({ x: from.x + step.x, y: from.y + step.y }), gridOf(state))

    // Once the cursor's middle is covered or out of view, the camera brings it a whole cell inside.
    const { zoom } = camera
    const room = state.lockView ? { size: view.size, dx: 0, dy: 0 } : view.clearing()
    const seen = project((x + 0.5 - camera.x) * zoom, (y + 0.5 - camera.y) * zoom, lattice)
    const back = (at: number, side: number): number =>
      Math.abs(at) > side / 2 ? Math.sign(at) * Math.max(0, side / 2 - 1.5 * zoom) - at : 0
    const [dx, dy] = [
      back(seen.x - room.dx, room.size.width),
      back(seen.y - room.dy, room.size.height),
    ]
    const leavesView = dx || dy
    const cursor = leavesView && state.lockView ? { ...from } : { x, y }
    store.moveCursor(keyboardCursor(cursor))
    // Anything else that drops, moves or replaces the selection has finished it.
    if (unfinished?.spanned === selected()) span(unfinished.anchor, cursor)
    else unfinished = undefined
    if (leavesView && !state.lockView) target.board.setCamera(pan(camera, dx, dy, lattice))
    return cursor
  }

  function pressSpace(): void {
    const cursor = moveCursor({ x: 0, y: 0 })
    if (!announceClick(target.board, cursor)) return
    if (store.getState().tool !== 'select' || store.getState().inspecting)
      return activate(target.board, cursor)
    if (unfinished) unfinished = undefined
    else span(cursor, cursor)
  }

  function actionFor(event: KeyboardEvent): Action {
    const { board } = target
    const step = ARROWS[event.key]
    if (event.ctrlKey || event.metaKey || event.altKey) return shortcutFor(board, event)
    if (!step) return event.key === ' ' ? once(event, pressSpace) : shortcutFor(board, event)
    const { x, y } = step
    return event.shiftKey
      ? () => panBy(board, -x * PAN_PIXELS, -y * PAN_PIXELS)
      : () => moveCursor(step)
  }

  return listen(root, {
    keydown: (event) => perform(target.board, event, event.target === root && actionFor(event)),
    focus: () => root.matches(':focus-visible') && moveCursor({ x: 0, y: 0 }),
    blur: () => hasKeyboardCursor(store.getState()) && store.moveCursor(null),
  })
}

/** Takes a paste while the board has focus. The event goes to the text selection, wherever that is. */
export function attachPaste(root: HTMLElement, target: InputTarget): () => void {
  return listen(root.ownerDocument, {
    paste(event) {
      const text = event.clipboardData?.getData('text/plain')
      if (!text || !mayPaste(target.board) || event.defaultPrevented || !root.matches(':focus'))
        return
      event.preventDefault()
      target.board.paste(text).catch(target.board.report)
    },
  })
}
