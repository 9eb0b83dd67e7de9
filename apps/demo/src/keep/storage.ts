// Each function is one transaction, so a crash leaves all of its work or none.
import { createStore, promisifyRequest as result, type UseStore } from 'idb-keyval'
import {
  hasVersion,
  isHead,
  isPreview,
  RECORD_VERSION as version,
  timeOf,
  type Head,
  type Preview,
  type VersionRecord,
} from './records'
import { isSnapshot, type Snapshot } from './snapshot'
import { headOfVersion1, previewOfVersion1, snapshotOfVersion1 } from './version1'

/** A key is its kind and a board's id, and for the second list a version's id too. */
const BOARD_KEYS = ['head', 'name', 'summary', 'board']
const VERSION_KEYS = ['preview', 'snapshot', 'kept']

let opened: UseStore | undefined

function transact<Result>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  opened ??= createStore('lifeboard', 'boards')
  return opened(mode, async (store) => {
    const [outcome] = await Promise.all([work(store), result(store.transaction)])
    return outcome
  })
}

const under = (prefix: string): IDBKeyRange => IDBKeyRange.bound(`${prefix}:`, `${prefix}:\uffff`)

async function headsIn(
  store: IDBObjectStore,
  boardId?: string,
): Promise<{ heads: Head[]; unknown: number }> {
  const all = (kind: string): Promise<Head[]> =>
    result(store.getAll(boardId ? `${kind}:${boardId}` : under(kind)))
  const [stored, summaries, names] = await Promise.all(['head', 'summary', 'name'].map(all))
  const known = [
    ...summaries.flatMap((summary) => headOfVersion1(summary) ?? []),
    ...stored.filter((head) => hasVersion(head, version) && isHead(head)),
  ].sort((a, b) => a.savedAt - b.savedAt)
  // Of a board that both releases have saved, the later head stands. A rename stands over either.
  const heads = new Map(known.map((head) => [head.id, head]))
  for (const { id, name } of names) {
    const head = heads.get(id)
    if (head) heads.set(id, { ...head, name })
  }
  return { heads: [...heads.values()], unknown: stored.length + summaries.length - known.length }
}

const headIn = async (store: IDBObjectStore, boardId: string): Promise<Head | undefined> =>
  (await headsIn(store, boardId)).heads[0]

const version1Id = async (store: IDBObjectStore, boardId: string): Promise<string | undefined> =>
  headOfVersion1(await result(store.get(`summary:${boardId}`)))?.at

/** The heads of every board, or of one, and how many are in a format that this release cannot read. */
export const readHeads = (boardId?: string): ReturnType<typeof headsIn> =>
  transact('readonly', (store) => headsIn(store, boardId))

/** The ids of a board's versions other than the one that its row shows, newest first. */
export const readEarlierIds = ({ id: boardId, at }: Head): Promise<string[]> =>
  transact('readonly', async (store) => {
    const keys = await result(store.getAllKeys(under(`preview:${boardId}`)))
    const ids = new Set(keys.map((key) => String(key).slice(`preview:${boardId}:`.length)))
    const old = await version1Id(store, boardId)
    if (old) ids.add(old)
    ids.delete(at)
    return [...ids].sort((a, b) => timeOf(b) - timeOf(a))
  })

export const readPreview = (boardId: string, id: string): Promise<Preview | undefined> =>
  transact('readonly', async (store) => {
    const preview: unknown = await result(store.get(`preview:${boardId}:${id}`))
    if (hasVersion(preview, version) && isPreview(preview)) return preview
    if (id === (await version1Id(store, boardId)))
      return previewOfVersion1(await result(store.get(`summary:${boardId}`)))
  })

async function snapshotIn(
  store: IDBObjectStore,
  boardId: string,
  id: string,
): Promise<Snapshot | undefined> {
  const snapshot: unknown = await result(store.get(`snapshot:${boardId}:${id}`))
  if (hasVersion(snapshot, version) && isSnapshot(snapshot)) return snapshot
  if (id === (await version1Id(store, boardId)))
    return snapshotOfVersion1(await result(store.get(`board:${boardId}`)))
}

export const readSnapshot = (boardId: string, id: string): Promise<Snapshot | undefined> =>
  transact('readonly', (store) => snapshotIn(store, boardId, id))

function put(store: IDBObjectStore, record: VersionRecord, head?: Head): void {
  const { boardId, id, preview, snapshot } = record
  store.put({ version, ...preview }, `preview:${boardId}:${id}`)
  store.put({ version, ...snapshot }, `snapshot:${boardId}:${id}`)
  if (head) store.put({ version, ...head }, `head:${boardId}`)
}

/** Stores a version, even of a board that has been deleted. */
export const addVersion = (record: VersionRecord, head: Head): Promise<void> =>
  transact('readwrite', async (store) => {
    put(store, record, head)
    // A page that is closing gets no answer to a read, and aborts what is left to commit by itself.
    store.transaction.commit()
  })

/** Stores how far a version has run, unless its board has been deleted. */
export const updateRun = (record: VersionRecord, head: Head): Promise<void> =>
  transact('readwrite', async (store) => {
    if (await headIn(store, record.boardId)) put(store, record, head)
  })

/** The same for its view alone. Another tab may have run it further, so the stored cells stay. */
export const updateView = (record: VersionRecord): Promise<void> =>
  transact('readwrite', async (store) => {
    const { boardId, id, snapshot } = record
    if (!(await headIn(store, boardId))) return
    const { cells, runStart } = (await snapshotIn(store, boardId, id)) ?? snapshot
    put(store, { ...record, snapshot: { ...snapshot, cells, runStart } })
  })

/** Makes a version last as long as its board. Another tab may have dropped it, so it is put back. */
export const keepVersion = (record: VersionRecord): Promise<void> =>
  transact('readwrite', async (store) => {
    const { boardId, id } = record
    if (!(await headIn(store, boardId))) return
    const snapshot = (await snapshotIn(store, boardId, id)) ?? record.snapshot
    if (!(await result(store.count(`preview:${boardId}:${id}`))))
      put(store, { ...record, snapshot })
    store.put({ version }, `kept:${boardId}:${id}`)
  })

/** Removes a version, unless some tab has kept it, or has made it the one that its row shows. */
export const dropVersion = (boardId: string, id: string): Promise<void> =>
  transact('readwrite', async (store) => {
    const isKept = await result(store.count(`kept:${boardId}:${id}`))
    if (isKept || id === (await headIn(store, boardId))?.at) return
    for (const kind of VERSION_KEYS) store.delete(`${kind}:${boardId}:${id}`)
  })

/** Names a board, and keeps the version that its row shows. No save can undo that, as none writes this key. */
export const renameBoard = (id: string, name: string): Promise<void> =>
  transact('readwrite', async (store) => {
    const head = await headIn(store, id)
    if (!head) return
    store.put({ version, id, name }, `name:${id}`)
    store.put({ version }, `kept:${id}:${head.at}`)
  })

export const deleteBoard = (id: string): Promise<void> =>
  transact('readwrite', async (store) => {
    for (const kind of BOARD_KEYS) store.delete(`${kind}:${id}`)
    for (const kind of VERSION_KEYS) store.delete(under(`${kind}:${id}`))
  })
