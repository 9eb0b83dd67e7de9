import {
  createStore,
  delMany,
  get,
  getMany,
  keys,
  promisifyRequest,
  type UseStore,
} from 'idb-keyval'
import { isSnapshot, type Snapshot } from './snapshot'

const VERSION = 1

/** What the list shows of a saved board. It is stored apart, so that listing reads no cells. */
export interface Summary {
  id: string
  name?: string
  generation: number
  population: number
  /** Milliseconds since 1970. */
  savedAt: number
  /** An SVG of the run's start. */
  thumbnail?: string
  /** A tab's board that is empty, or as it was opened. The tab's next such board replaces it. */
  draft?: boolean
  /** The record that a draft was opened from. */
  copyOf?: string
}

export interface Shelf {
  /** Newest first. */
  boards: Summary[]
  /** How many are in a format that this release cannot read. */
  unknown: number
}

const SUMMARY = 'summary:'
const BOARD = 'board:'

let opened: UseStore | undefined
const store = (): UseStore => (opened ??= createStore('lifeboard', 'boards'))

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-')

const isKnown = (record: unknown): boolean =>
  (record as { version?: unknown } | undefined)?.version === VERSION

function isSummary(record: unknown): record is Summary {
  const {
    id,
    name = '',
    thumbnail = '',
    generation,
    population,
    savedAt,
  } = (record ?? {}) as Summary
  return (
    [id, name, thumbnail].every((text) => typeof text === 'string') &&
    [generation, population, savedAt].every(Number.isFinite)
  )
}

export async function listBoards(): Promise<Shelf> {
  const summaryKeys = (await keys(store())).filter((key) => String(key).startsWith(SUMMARY))
  const records: unknown[] = await getMany(summaryKeys, store())
  const boards = records.filter(isKnown).filter(isSummary)
  boards.sort((a, b) => b.savedAt - a.savedAt)
  return { boards, unknown: records.length - boards.length }
}

export async function readBoard(id: string): Promise<Snapshot | null> {
  const record: unknown = await get(BOARD + id, store())
  return isKnown(record) && isSnapshot(record) ? record : null
}

/** Writes both records in one transaction, so that a crash leaves the old pair or the new. */
export async function writeBoard(summary: Summary, snapshot: Snapshot): Promise<void> {
  await store()('readwrite', (boards) => {
    boards.put({ version: VERSION, ...summary }, SUMMARY + summary.id)
    boards.put({ version: VERSION, ...snapshot }, BOARD + summary.id)
    // A page that is closing aborts any transaction that is left to commit by itself.
    boards.transaction.commit()
    return promisifyRequest(boards.transaction)
  })
}

/** Writes over a record, which keeps any new name and stays deleted if it has been. */
export async function updateBoard(summary: Summary, snapshot: Snapshot): Promise<void> {
  const { id } = summary
  // The cells go first and wait for no answer, which a page that is closing would never get.
  await store()('readwrite', (boards) => {
    boards.put({ version: VERSION, ...snapshot }, BOARD + id)
    boards.transaction.commit()
    return promisifyRequest(boards.transaction)
  })
  await store()('readwrite', (boards) => {
    const request = boards.get(SUMMARY + id)
    request.onsuccess = () => {
      const stored: Summary | undefined = request.result
      if (stored) boards.put({ ...stored, ...summary, name: stored.name }, SUMMARY + id)
      else boards.delete(BOARD + id)
    }
    return promisifyRequest(boards.transaction)
  })
}

export async function copyBoard(id: string, name: string): Promise<void> {
  const [summary, snapshot]: unknown[] = await getMany([SUMMARY + id, BOARD + id], store())
  if (!isSummary(summary) || !isSnapshot(snapshot)) throw new Error('The copy could not be saved.')
  const { generation, population, thumbnail } = summary
  // A new tab opens the newest record, which should be the original.
  await writeBoard(
    { id: newId(), name, generation, population, thumbnail, savedAt: summary.savedAt - 1 },
    snapshot,
  )
}

export async function renameBoard(id: string, name: string): Promise<void> {
  await store()('readwrite', (boards) => {
    const request = boards.get(SUMMARY + id)
    request.onsuccess = () =>
      request.result && boards.put({ ...request.result, name }, SUMMARY + id)
    return promisifyRequest(boards.transaction)
  })
}

export async function deleteBoards(ids: string[]): Promise<void> {
  await delMany(
    ids.flatMap((id) => [SUMMARY + id, BOARD + id]),
    store(),
  )
}
