import { createContext } from 'react'
import type { StoreApi } from 'zustand/vanilla'
import type { Pane } from '../board/core/camera/camera'
import type { Camera } from '../board/core/store/state'

/** What a `<LifeBoard>` has on screen. The store's camera may be a frame ahead of it. */
export interface Drawn {
  /** Whether the board sits in a sentence. */
  inline: boolean
  /** Until the canvas is first drawn there is neither of these, and the placeholder shows. */
  camera?: Camera
  size?: Pane
}

export const DrawnContext = createContext<StoreApi<Drawn> | null>(null)
