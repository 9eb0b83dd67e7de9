// Record version 1 held one drawing for each board, as `summary:<id>` and `board:<id>`. It is migrated
// as it is read, and never rewritten: that needs no room, and a tab of that release can go on saving.
import { hasVersion, isHead, isPreview, type Head, type Preview } from './records'
import { isSnapshot, type Snapshot } from './snapshot'

/** The head of a board with one version. Each save by the old release makes that another version. */
export function headOfVersion1(summary: unknown): Head | undefined {
  if (!hasVersion(summary, 1)) return
  const { id, name, generation, population, savedAt, draft, copyOf } = summary as Head
  const head = { id, name, at: `${savedAt}-v1`, generation, population, savedAt, draft, copyOf }
  return isHead(head) ? head : undefined
}

/** Its counts are those of where the run was left, since the start's were not stored. */
export function previewOfVersion1(summary: unknown): Preview | undefined {
  if (!isPreview(summary)) return
  const { generation, population, thumbnail } = summary
  return { generation, population, thumbnail }
}

export const snapshotOfVersion1 = (board: unknown): Snapshot | undefined =>
  hasVersion(board, 1) && isSnapshot(board) ? board : undefined
