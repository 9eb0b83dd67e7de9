import { EMPTY, HOP, LEAP, RECORD_WORDS, SE, UNKNOWN, type NodeStore } from './nodeStore'

/**
 * Frees all but the root and the nodes on the trail, and slides the rest together. Their remembered
 * results, and theirs, are kept too if that makes at most `room` records. Returns the root's new name.
 */
export function collect(store: NodeStore, root: number, trail: Int32Array, room: number): number {
  const { words, isLeaf, count } = store
  // The index must be rebuilt anyway, so until then its memory holds each survivor's new name.
  const names = store.slots
  let survivors = 0

  const mark = (node: number, lastField: number): void => {
    if (node === EMPTY || node === UNKNOWN || names[node]) return
    names[node] = ++survivors
    if (isLeaf[node]) return
    for (let field = 0; field <= lastField; field++)
      mark(words[RECORD_WORDS * node + field], lastField)
  }
  const markAll = (lastField: number): void => {
    names.fill(0, 0, count)
    survivors = 0
    mark(root, lastField)
    for (const node of trail) {
      for (const kept of [node, store.quarter(node, LEAP), store.quarter(node, HOP)])
        mark(kept, lastField)
    }
  }
  markAll(HOP)
  if (survivors > room) markAll(SE)

  // Renaming in order keeps every record at or before its old place, so none is overwritten early.
  for (let node = 1, name = 1; node < count; node++) if (names[node]) names[node] = name++
  const rename = (node: number): number => (node > EMPTY ? names[node] || UNKNOWN : node)
  for (let node = 1; node < count; node++) {
    if (!names[node]) continue
    const [from, to] = [RECORD_WORDS * node, RECORD_WORDS * names[node]]
    for (let field = 0; field < RECORD_WORDS; field++) {
      words[to + field] =
        isLeaf[node] || field > HOP ? words[from + field] : rename(words[from + field])
    }
    isLeaf[names[node]] = isLeaf[node]
  }

  const renamed = rename(root)
  store.truncate(survivors + 1)
  return renamed
}
