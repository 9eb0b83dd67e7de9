import { EMPTY, FIRST, HOP, LEAP, RECORD_WORDS, SE, UNKNOWN, type NodeStore } from './nodeStore'
import type { Root } from './root'

/**
 * Keeps the roots and the trail with its results, frees the rest, and slides the survivors together.
 * Every result within them is kept too, if that makes at most `room` records. Returns the new roots.
 */
export function collect(store: NodeStore, roots: Root[], trail: Int32Array, room: number): Root[] {
  const { words, isLeaf, count, leafWords, leafRecords } = store
  // The index must be rebuilt anyway, so until then its memory holds each survivor's new name.
  const names = store.slots
  const recordsOf = (node: number): number => (isLeaf[node] ? leafRecords : 1)
  let kept = 0

  const mark = (node: number, lastField: number): void => {
    if (node === EMPTY || node === UNKNOWN || names[node]) return
    names[node] = 1
    kept += recordsOf(node)
    if (isLeaf[node]) return
    for (let field = 0; field <= lastField; field++) mark(store.quarter(node, field), lastField)
  }
  /** Follows each node's fields up to `lastField`: its quarters, and perhaps its results. */
  const markAll = (lastField: number): void => {
    names.fill(0, 0, count)
    kept = 0
    for (const { node } of roots) mark(node, lastField)
    for (const node of trail) {
      mark(node, lastField)
      for (const result of [LEAP, HOP]) mark(store.quarter(node, result), lastField)
    }
  }
  markAll(HOP)
  if (kept > room) markAll(SE)

  // Renaming in order keeps every square at or before its old place, so none is overwritten early.
  for (let node = FIRST, name = FIRST; node < count; node++) {
    if (!names[node]) continue
    names[node] = name
    name += recordsOf(node)
  }
  const rename = (node: number): number => (node > EMPTY ? names[node] || UNKNOWN : node)
  for (let node = FIRST; node < count; node++) {
    const name = names[node]
    if (!name) continue
    const leaf = isLeaf[node]
    isLeaf[name] = leaf
    for (let field = 0; field < (leaf ? leafWords : RECORD_WORDS); field++) {
      const word = words[RECORD_WORDS * node + field]
      words[RECORD_WORDS * name + field] = leaf || field > HOP ? word : rename(word)
    }
  }

  const renamed = roots.map(({ node, level }) => ({ node: rename(node), level }))
  store.truncate(FIRST + kept)
  return renamed
}
