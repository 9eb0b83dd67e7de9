import type { Rect } from '@engine/topology'
import { createContext } from 'react'
import type { StoreApi } from 'zustand/vanilla'
import type { Pane } from '../board/core/camera/camera'
import type { Camera } from '../board/core/store/state'

/** What a `<LifeBoard>` has on screen. The store's camera may be a frame ahead of it. */
export interface Drawn {
  /** The cells in the placeholder, which is shown until the canvas has a camera and a size. */
  still: Rect
  camera?: Camera
  size?: Pane
}

export const DrawnContext = createContext<StoreApi<Drawn> | null>(null)
