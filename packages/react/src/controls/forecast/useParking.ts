import type { Point } from '@engine/topology'
import { useEffect } from 'react'
import { hasKeyboardCursor } from '../../board/core/store/cursor'
import { insidesOf } from '../../board/createBoard'
import { useBoard } from '../../components/hooks'

/** A mouse that stays on a cell for this long is aiming at it, and not passing over it. */
const REST_MS = 300

/**
 * While the mouse or the focus is away from the board, as on a button that turns the brush, the cursor
 * waits on the cell that was last aimed at. An edit or a run ends the aim.
 */
export function useParking(isOn: boolean): void {
  const { store } = insidesOf(useBoard())
  useEffect(() => {
    if (!isOn) return
    let aim: Point | undefined
    let arrival = performance.now()

    function forget(): void {
      const isParked = store.getState().cursor === aim
      aim = undefined
      arrival = Infinity
      if (isParked) store.moveCursor(null)
    }

    const unsubscribe = store.subscribe((now, before) => {
      if (now.running || now.revision !== before.revision) return forget()
      if (now.cursor === before.cursor) return
      const hasRested = hasKeyboardCursor(before) || performance.now() - arrival >= REST_MS
      // A copy, since the keyboard's own cursor is known by its identity.
      if (before.cursor && hasRested) aim = { ...before.cursor }
      arrival = performance.now()
      if (!now.cursor && aim) store.moveCursor(aim)
    })
    return () => (unsubscribe(), forget())
  }, [store, isOn])
}
