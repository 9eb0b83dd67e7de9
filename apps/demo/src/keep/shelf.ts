import { createStore, delMany, get, getMany, promisifyRequest, type UseStore } from 'idb-keyval'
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
  const summaryKeys = IDBKeyRange.bound(SUMMARY, `${SUMMARY}\uffff`)
  const records: unknown[] = await store()('readonly', (boards) =>
    promisifyRequest(boards.getAll(summaryKeys)),
  )
  const boards = records.filter(isKnown).filter(isSummary)
  boards.sort((a, b) => b.savedAt - a.savedAt)
  return { boards, unknown: records.length - boards.length }
}

export async function readBoard(id: string): Promise<Snapshot | null> {
  const record: unknown = await get(BOARD + id, store())
  return isKnown(record) && isSnapshot(record) ? record : null
}

/**
 * Writes the summary and the cells in one transaction, so that a crash leaves the old pair or the
 * new. Returns the summary that it replaced, if there was one.
 */
export function writeBoard(summary: Summary, snapshot: Snapshot): Promise<Summary | undefined> {
  return store()('readwrite', (boards) => {
    const replaced = boards.get(SUMMARY + summary.id)
    boards.put({ version: VERSION, ...summary }, SUMMARY + summary.id)
    boards.put({ version: VERSION, ...snapshot }, BOARD + summary.id)
    // A page that is closing aborts any transaction that is left to commit by itself.
    boards.transaction.commit()
    return promisifyRequest(boards.transaction).then(() => replaced.result)
  })
}

/**
 * Writes a record that another tab may have renamed or deleted, and returns whether it is stored.
 * A closing page gets no answer to a read, so this writes first and then puts back what it undid.
 */
export async function updateBoard(
  summary: Summary,
  snapshot: Snapshot,
  ifMissing: 'create' | 'drop',
): Promise<boolean> {
  const { id, name } = summary
  const replaced = await writeBoard(summary, snapshot)
  if (!replaced && ifMissing === 'drop') {
    await deleteBoards([id])
    return false
  }
  if (replaced && replaced.name !== name)
    await changeName(id, (stored) => (stored === name ? replaced.name : stored))
  return true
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

export const renameBoard = (id: string, name: string): Promise<void> => changeName(id, () => name)

async function changeName(id: string, change: (name?: string) => Summary['name']): Promise<void> {
  await store()('readwrite', (boards) => {
    const request = boards.get(SUMMARY + id)
    request.onsuccess = () => {
      const stored: Summary | undefined = request.result
      if (stored) boards.put({ ...stored, name: change(stored.name) }, SUMMARY + id)
    }
    return promisifyRequest(boards.transaction)
  })
}

export async function deleteBoards(ids: string[]): Promise<void> {
  await delMany(
    ids.flatMap((id) => [SUMMARY + id, BOARD + id]),
    store(),
  )
}
