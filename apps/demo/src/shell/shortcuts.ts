import type { Board, Tool } from 'lifeboard'
import { setUi, useUi } from '../ui'
import { isTyping } from './acceptPatterns'
import { chooseFile } from './FileInput'

/** What "?" lists. Keys that are pressed together are parted by spaces. */
export const SHORTCUTS: Record<string, [action: string, ...keys: string[]][]> = {
  Run: [
    ['Go or stop', 'G'],
    ['Step', '.'],
    ['Step back', ','],
    ['Undo', 'Ctrl Z'],
    ['Redo', 'Ctrl Y', 'Ctrl Shift Z'],
  ],
  Tools: [
    ['Draw or place', 'D'],
    ['Erase', 'E'],
    ['Select', 'S'],
    ['Pan', 'H', 'Shift drag'],
    ['Zoom', '+', '−', 'Wheel'],
    ['Fit', 'F'],
  ],
  'Selection or pattern to place': [
    ['Select all', 'Ctrl A'],
    ['Copy', 'Ctrl C'],
    ['Cut', 'Ctrl X'],
    ['Paste', 'Ctrl V'],
    ['Rotate right, left', 'R', 'Shift R'],
    ['Flip across, down', 'X', 'Y'],
    ['Delete the selection', 'Del'],
    ['Let go', 'Esc'],
  ],
  'On the board': [
    ['Move the cursor', 'Arrows'],
    ['Toggle, place or select', 'Space'],
    ['Go or stop', 'Enter'],
    ['Pan', 'Shift Arrows'],
    ['Move the selection', 'Alt Arrows'],
  ],
  Page: [
    ['Open a file', 'Ctrl O'],
    ['This list', '?'],
  ],
}

const TOOL_KEYS: Record<string, Tool | undefined> = { d: 'draw', e: 'erase', s: 'select', h: 'pan' }
/** Keys that the focused control needs for itself. */
const CONTROL_KEYS = /^(Arrow.*|Enter| )$/

function ownAction(board: Board, event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase()
  const { running, progress, inspecting } = board.getState()
  const tool = TOOL_KEYS[key]
  if (event.altKey) return
  if (event.ctrlKey || event.metaKey) return key === 'o' ? chooseFile : undefined
  if (tool) return () => board.setTool(tool)
  if (key === 'g' && !inspecting)
    return running || progress?.task === 'jump' ? board.pause : board.play
  if (key === '?') return () => setUi({ showingShortcuts: true })
}

/** Whether the focused element, or the page's selected text, has a better claim to the key. */
function isTaken(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey } = event
  const target = event.target as Element
  if (event.defaultPrevented || isTyping(event) || useUi.getState().showingShortcuts) return true
  if (ctrlKey || metaKey) return key === 'c' && getSelection()?.isCollapsed === false
  // A list box finds its options by letter.
  if (target.matches('select') && /^[\p{L}\p{N}]$/u.test(key)) return true
  return CONTROL_KEYS.test(key) && target !== document.body
}

/**
 * Adds the page's keys, and passes the rest to the board's element, so that its own shortcuts work
 * wherever focus is. Returns a function that stops that.
 */
export function attachShortcuts(board: Board, element: HTMLElement): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    if (!event.key || isTaken(event)) return
    const action = ownAction(board, event)
    if (action) {
      event.preventDefault()
      return action()
    }
    if (event.target === element) return
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event
    const init = { key, ctrlKey, metaKey, altKey, shiftKey, cancelable: true }
    if (!element.dispatchEvent(new KeyboardEvent('keydown', init))) event.preventDefault()
  }
  addEventListener('keydown', onKeyDown)
  return () => removeEventListener('keydown', onKeyDown)
}
