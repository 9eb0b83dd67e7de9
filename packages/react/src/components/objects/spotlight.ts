import { createStore, type StoreApi } from 'zustand/vanilla'
import type { Board } from '../../board/board'
import { insidesOf } from '../../board/createBoard'
import type { Sighting } from './sighting'

/** The objects that a row of `<Analysis>` stands for, which hold only within one revision. */
export type Spotlight = { sightings: readonly Sighting[]; revision: number } | null

const spotlights = new WeakMap<object, StoreApi<Spotlight>>()

/** How `<Analysis>` tells `<ObjectLabels>` what to mark. It is not in the board's state, which every board fetches. */
export function spotlightOf(board: Board): StoreApi<Spotlight> {
  const { store } = insidesOf(board)
  const spotlight = spotlights.get(store) ?? createStore<Spotlight>(() => null)
  spotlights.set(store, spotlight)
  return spotlight
}
