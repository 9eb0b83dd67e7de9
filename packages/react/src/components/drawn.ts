import type { Rect } from '@engine/topology'
import { createContext, useContext } from 'react'
import type { StoreApi } from 'zustand/vanilla'
import type { Pane } from '../board/core/camera/camera'
import type { Camera } from '../board/core/store/state'
import type { Stage, Staged } from '../render/renderer'

/** What a `<LifeBoard>` has on screen. The store's camera may be a frame ahead of it. */
export interface Drawn {
  /** Whether the board sits in a sentence. */
  inline: boolean
  /** Until the canvas is first drawn there is neither of these, and the placeholder shows. */
  camera?: Camera
  size?: Pane
  /** Where a selection that is being dragged will land. */
  destination?: Rect
  /** What a script draws the cells through, and how that last showed them. */
  stage?: Stage
  staged?: Staged
}

export const DrawnContext = createContext<StoreApi<Drawn> | null>(null)

export function useDrawn(): StoreApi<Drawn> {
  const drawn = useContext(DrawnContext)
  if (!drawn) throw new Error('What lies over the cells must be inside a <LifeBoard>.')
  return drawn
}
