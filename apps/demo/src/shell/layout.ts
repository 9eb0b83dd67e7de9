import { useSyncExternalStore } from 'react'

/** Below these the page is laid out for a phone, upright or sideways. The stylesheets use the same figures. */
export const PHONE_WIDTH = 720
const SHORT_HEIGHT = 480
/** Below this, the header has two rows. */
export const NARROW_WIDTH = 520

function subscribe(onChange: () => void): () => void {
  addEventListener('resize', onChange)
  return () => removeEventListener('resize', onChange)
}

/** Whether the panel, when it is open, hides most of the board. It then opens from Menu. */
export const coversBoard = (): boolean =>
  matchMedia(`(width < ${PHONE_WIDTH}px), (height < ${SHORT_HEIGHT}px)`).matches

export const useIsPhone = (): boolean => useSyncExternalStore(subscribe, coversBoard)

export const useWindowWidth = (): number =>
  useSyncExternalStore(subscribe, () => document.documentElement.clientWidth)
