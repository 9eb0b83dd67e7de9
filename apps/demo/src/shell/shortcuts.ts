import { shortcutKey, type Board } from 'lifeboard'
import { usePreferences } from '../preferences'
import { setUi } from '../ui'
import { isTyping } from './acceptPatterns'
import { chooseFile } from './FileInput'
import { goToOrigin } from './OriginButton'
import { TOOLS } from './tools'

/** What "?" lists. Keys that are pressed together are parted by spaces. */
export const SHORTCUTS: Record<string, [action: string, ...keys: string[]][]> = {
  Run: [
    ['Go or stop', 'G'],
    ['Step', '.'],
    ['Step back', ','],
    ['Reset', '0'],
    ['Undo', 'Ctrl Z'],
    ['Redo', 'Ctrl Y', 'Ctrl Shift Z'],
  ],
  Tools: [
    ['Draw', 'D'],
    ['Erase', 'E', 'Right-click'],
    ['Select', 'S'],
    ['Pan', 'H', 'Shift drag'],
    ['Zoom', '+', '−', 'Wheel'],
    ['Fit', 'F'],
    ['Back to the origin', 'O'],
  ],
  'Selection or pattern to place': [
    ['Select all', 'Ctrl A'],
    ['Copy', 'Ctrl C'],
    ['Cut', 'Ctrl X'],
    ['Paste', 'Ctrl V'],
    ['Rotate right, left', 'R', 'Shift R'],
    ['Flip across, down', 'X', 'Y'],
    ['A generation earlier, later', '[', ']'],
    ['Move the selection', 'Alt Arrows'],
    ['Delete the selection', 'Del'],
    ['Let go', 'Esc'],
  ],
  'On the board': [
    ['Move the cursor', 'Arrows'],
    ['Toggle, place or select', 'Space'],
    ['Go or stop', 'Enter'],
    ['Pan', 'Shift Arrows'],
  ],
  Page: [
    ['Open a file', 'Ctrl O'],
    ['This list', '?'],
  ],
}

function actionFor(board: Board, event: KeyboardEvent): (() => void) | undefined {
  const key = shortcutKey(event).toLowerCase()
  const { running, progress, inspecting, brush } = board.getState()
  const tool = TOOLS[usePreferences.getState().view].find(
    (each) => each.key.toLowerCase() === key,
  )?.tool
  if (event.altKey) return
  if (event.ctrlKey || event.metaKey) return key === 'o' ? chooseFile : undefined
  if (tool)
    return () => {
      if (brush) board.setBrush(null)
      board.setTool(tool)
    }
  if (key === 'g' && (running || progress?.task === 'jump')) return board.pause
  if (key === 'g' && !inspecting) return board.play
  if (key === 'o') return () => goToOrigin(board)
  if (key === '?') return () => setUi({ showingShortcuts: true })
}

/** Adds the page's own keys to the board's. Returns a function that stops that. */
export function attachShortcuts(board: Board): () => void {
  const stop = new AbortController()
  const { signal } = stop
  addEventListener(
    'keydown',
    (event) => {
      if (
        !event.key ||
        event.defaultPrevented ||
        isTyping(event) ||
        document.querySelector('dialog[open]')
      )
        return
      const action = actionFor(board, event)
      if (action) event.preventDefault()
      // A held G would flicker between Go and Stop.
      if (!event.repeat) action?.()
    },
    { signal },
  )
  // A closed list box would pick an option by a letter that was meant for the board.
  addEventListener(
    'keypress',
    (event) =>
      event.target instanceof HTMLSelectElement &&
      /^\p{L}$/u.test(event.key) &&
      event.preventDefault(),
    { signal },
  )
  return () => stop.abort()
}
