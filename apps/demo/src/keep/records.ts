// What storage holds, in record version 2. Any change but a new optional field needs a new version.
import type { Snapshot } from './snapshot'

export const RECORD_VERSION = 2

/** A saved board's row in the list. It is small, since every one of them is read at the start. */
export interface Head {
  id: string
  name?: string
  /** The id of the version that was last worked on. */
  at: string
  /** Where that version's run was left. */
  generation: number
  population: number
  /** Milliseconds since 1970. */
  savedAt: number
  /** A tab's board that is empty, or as it was opened. The tab's next such board replaces it. */
  draft?: boolean
  /** The saved board that a draft goes on in, once it is drawn on. */
  copyOf?: string
}

/** What the list shows of a version's drawing, which is the start of its run. */
export interface Preview {
  generation: number
  population: number
  /** An SVG. */
  thumbnail?: string
}

/** One version of a board. Its drawing never changes, though its run and its view go on. */
export interface VersionRecord {
  boardId: string
  id: string
  preview: Preview
  snapshot: Snapshot
}

let lastTime = 0

/** The time, which is never the same twice, so that it puts a tab's saves in order. */
export const now = (): number => (lastTime = Math.max(lastTime + 1, Date.now()))

/** An id that starts with the time at which it was made. */
export const newId = (): string => `${now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`

export const timeOf = (id: string): number => parseInt(id)

export const hasVersion = (record: unknown, version: number): boolean =>
  (record as { version?: unknown } | undefined)?.version === version

export function isPreview(record: unknown): record is Preview {
  const { generation, population, thumbnail = '' } = (record ?? {}) as Preview
  return [generation, population].every(Number.isFinite) && typeof thumbnail === 'string'
}

export function isHead(record: unknown): record is Head {
  const { id, at, name = '', generation, population, savedAt } = (record ?? {}) as Head
  return (
    [id, at, name].every((text) => typeof text === 'string') &&
    [generation, population, savedAt].every(Number.isFinite)
  )
}
