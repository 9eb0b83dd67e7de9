import { create } from 'zustand'
import type { Head } from './records'

export type SaveStatus = 'untouched' | 'saving' | 'saved' | 'failed' | 'deleted'

/** What the page shows of saving. */
interface Keeping {
  /** Whether the search for a link or a saved board is over. */
  ready: boolean
  status: SaveStatus
  /** The open board's name. */
  name?: string
  /** The row that stands for the open board in the list, and its version that is on show. */
  openId?: string
  openVersionId?: string
  /** Newest first. */
  heads: Head[]
  /** How many boards are in a format that this release cannot read. */
  unknown: number
  /** Whether the browser refuses to list what it holds. */
  blocked: boolean
  /** Whether the browser has promised not to evict it. */
  persistent: boolean
}

export const useKeeping = create<Keeping>(() => ({
  ready: false,
  status: 'untouched',
  heads: [],
  unknown: 0,
  blocked: false,
  persistent: false,
}))

export const { getState: keeping, setState: setKeeping } = useKeeping

/** Learns whether storage is persistent, or asks that it be. */
export function checkPersistence(method: 'persisted' | 'persist'): void {
  navigator.storage?.[method]?.().then(
    (persistent) => setKeeping({ persistent }),
    () => {},
  )
}
