import { create } from 'zustand'
import { freeName } from './names'
import { listBoards, type Shelf, type Summary } from './shelf'

export type SaveStatus = 'untouched' | 'saving' | 'saved' | 'failed' | 'deleted'

/** What the page shows of saving. */
interface Keeping {
  /** Whether the search for a link or a saved board is over. */
  ready: boolean
  /** Only the Saver writes this. */
  status: SaveStatus
  /** The open board's name. */
  name?: string
  /** The record that stands for the open board in the list. */
  openId?: string
  shelf: Shelf
  /** Whether the browser refuses to list what it holds. */
  blocked: boolean
  /** Whether the browser has promised not to evict it. */
  persistent: boolean
}

export const useKeeping = create<Keeping>(() => ({
  ready: false,
  status: 'untouched',
  shelf: { boards: [], unknown: 0 },
  blocked: false,
  persistent: false,
}))

export const { getState: keeping, setState: setKeeping } = useKeeping

export async function refreshShelf(): Promise<Shelf> {
  try {
    setKeeping({ shelf: await listBoards(), blocked: false })
    return keeping().shelf
  } catch (error) {
    setKeeping({ blocked: true })
    throw error
  }
}

/** Lists a new record before storage is read again, so that the next new one gets another name. */
export function addToShelf(record: Summary): void {
  const { boards, unknown } = keeping().shelf
  const others = boards.filter(({ id }) => id !== record.id)
  setKeeping({ shelf: { boards: [record, ...others], unknown } })
}

/** The name, numbered if the list has it already. */
export const nameInList = (name?: string): string =>
  freeName(
    name,
    keeping().shelf.boards.flatMap((record) => (record.draft ? [] : [record.name])),
  )

/** Learns whether storage is persistent, or asks that it be. */
export function checkPersistence(method: 'persisted' | 'persist'): void {
  navigator.storage?.[method]?.().then(
    (persistent) => setKeeping({ persistent }),
    () => {},
  )
}
