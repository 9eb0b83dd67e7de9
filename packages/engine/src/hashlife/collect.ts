import {
  EMPTY,
  FIRST,
  HOP,
  LEAF_RECORDS,
  LEAF_SIZE,
  LEAP,
  RECORD_WORDS,
  SE,
  UNKNOWN,
  type NodeStore,
} from './nodeStore'

/**
 * Frees all but the root and the nodes on the trail, and slides the rest together. Their remembered
 * results, and theirs, are kept too if that makes at most `room` records. Returns the root's new name.
 */
export function collect(store: NodeStore, root: number, trail: Int32Array, room: number): number {
  const { words, isLeaf, count } = store
  // The index must be rebuilt anyway, so until then its memory holds each survivor's new name.
  const names = store.slots
  const recordsOf = (node: number): number => (isLeaf[node] ? LEAF_RECORDS : 1)
  let kept = 0

  const mark = (node: number, lastField: number): void => {
    if (node === EMPTY || node === UNKNOWN || names[node]) return
    names[node] = 1
    kept += recordsOf(node)
    if (isLeaf[node]) return
    for (let field = 0; field <= lastField; field++)
      mark(words[RECORD_WORDS * node + field], lastField)
  }
  const markAll = (lastField: number): void => {
    names.fill(0, 0, count)
    kept = 0
    mark(root, lastField)
    for (const node of trail) {
      for (const square of [node, store.quarter(node, LEAP), store.quarter(node, HOP)])
        mark(square, lastField)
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
    const leaf = isLeaf[node]
    isLeaf[node] = 0
    if (!name) continue
    isLeaf[name] = leaf
    for (let field = 0; field < (leaf ? LEAF_SIZE : RECORD_WORDS); field++) {
      const word = words[RECORD_WORDS * node + field]
      words[RECORD_WORDS * name + field] = leaf || field > HOP ? word : rename(word)
    }
  }

  const renamed = rename(root)
  store.truncate(FIRST + kept)
  return renamed
}
