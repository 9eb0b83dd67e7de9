import { useSyncExternalStore } from 'react'

/** Below this width the page is laid out for a phone. The stylesheets use the same figure. */
export const PHONE_WIDTH = 720

function subscribe(onChange: () => void): () => void {
  addEventListener('resize', onChange)
  return () => removeEventListener('resize', onChange)
}

export const useWindowWidth = (): number =>
  useSyncExternalStore(subscribe, () => document.documentElement.clientWidth)
