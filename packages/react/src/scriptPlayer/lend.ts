import type { Shared } from '../board/core/core'
import type { BoardState } from '../board/core/store/state'

/**
 * Lends a board a script's value for a setting, until anyone else sets one. The host is not told,
 * because it may keep what it hears as the user's choice. `undefined` gives the board its own back.
 */
export function lender<Name extends 'speed' | 'stopWhen'>(
  { store, host }: Shared,
  name: Name,
): (value: BoardState[Name] | undefined) => void {
  const own = store.getState()[name]
  let lent: unknown
  let taken = false
  return (value) => {
    taken ||= store.getState()[name] !== (lent ?? own)
    if (taken || value === lent) return
    lent = value
    store.changeSettings({ [name]: value ?? (host.parent && host.options[name]) ?? own })
  }
}
