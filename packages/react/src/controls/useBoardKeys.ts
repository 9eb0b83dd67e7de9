import { useEffect, type RefObject } from 'react'
import { useBoard } from '../components/hooks'
import { listen } from '../input/listen'
import { shortcutKey } from '../input/shortcutKey'
import { perform, shortcutFor } from '../input/shortcuts'

const TAKES_KEYS =
  'textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range], [type=file]), dialog:modal *'

/** Whether the focused element, or the page's selected text, has a better claim to the key. */
function isTaken(event: KeyboardEvent): boolean {
  const { key, target, currentTarget, defaultPrevented } = event
  // A browser that fills in a form sends events with no key.
  if (!key || defaultPrevented || (target as Element).matches?.(TAKES_KEYS)) return true
  return (
    (key === 'Enter' && target !== currentTarget) ||
    (shortcutKey(event) === 'c' && getSelection()?.isCollapsed === false)
  )
}

/**
 * Has the board's shortcuts work while the focus is anywhere in an element, or else on the page,
 * except in a text field. The cursor's keys stay with the board itself.
 */
export function useBoardKeys(element?: RefObject<HTMLElement | null>): void {
  const board = useBoard()
  // A ref may be given another element at any render.
  useEffect(() => {
    const target = element ? element.current : window
    if (!target) return
    return listen(target, {
      keydown: (event) => perform(board, event, !isTaken(event) && shortcutFor(board, event)),
    })
  })
}
