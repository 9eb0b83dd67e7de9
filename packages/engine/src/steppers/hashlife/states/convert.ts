import { align, centredRoot } from '../../../pattern/align'
import { RecordPool } from '../../../pattern/recordPool'
import {
  LEAF_LEVEL as PATCH_LEVEL,
  LEAF_SIZE as PATCH_SIZE,
  type CellTree,
} from '../../../pattern/tree'
import { TreeBuilder } from '../../../pattern/treeBuilder'
import { EMPTY, NE, NW, RECORD_WORDS, SE, SW, type NodeStore } from '../nodeStore'
import { NO_ROOT, type Root } from '../root'

// A CellTree has a tree for each bit of the state. Its leaves, called patches here, are several of ours.

export const LEAF_LEVEL = 3
export const LEAF_SIZE = 2 ** LEAF_LEVEL
const STATE_BITS = 8
const LEAF_WORDS = LEAF_SIZE ** 2 / 4
const columnOf = (word: number): number => (4 * word) % LEAF_SIZE
const rowOf = (word: number): number => (4 * word) >> LEAF_LEVEL

// A leaf's word is four cells of a row. These move four bits to and from the lowest bit of each of its bytes.
const LOWEST_BITS = 0x01010101
const spread = (bits: number): number => ((bits & 15) * 0x00204081) & LOWEST_BITS
const gather = (row: number): number => Math.imul(row & LOWEST_BITS, 0x01020408) >>> 24

export function importTree(store: NodeStore, cells: CellTree): Root {
  if (!cells.bounds) return NO_ROOT
  const half = 2 ** (NO_ROOT.level - 1)
  const smallest = { x: -half, y: -half, width: 2 * half, height: 2 * half }
  const tree = align(cells, centredRoot([cells.bounds, smallest]))
  const leafWords = new Int32Array(LEAF_WORDS)
  const stacks = new RecordPool(tree.planes.length)
  const copies = [EMPTY]

  /** A square within a stack of patches, one from each plane. */
  function cut(patches: Int32Array, left: number, top: number, size: number): number {
    if (size > LEAF_SIZE) {
      const half = size / 2
      const part = (x: number, y: number): number => cut(patches, left + x, top + y, half)
      return store.join(part(0, 0), part(half, 0), part(0, half), part(half, half))
    }
    for (let word = 0; word < LEAF_WORDS; word++) {
      const [x, y] = [left + columnOf(word), top + rowOf(word)]
      leafWords[word] = 0
      for (let plane = 0; plane < patches.length; plane++) {
        leafWords[word] |= spread(tree.leaves[y - patches[plane] * PATCH_SIZE] >> x) << plane
      }
    }
    return store.leaf(leafWords)
  }

  function copy(stack: Int32Array, level: number): number {
    const part = (quarter: number): number =>
      copy(
        stack.map((id) => tree.nodes[4 * id + quarter]),
        level - 1,
      )
    return (copies[stacks.intern(stack)] ??=
      level === PATCH_LEVEL
        ? cut(stack, 0, 0, PATCH_SIZE)
        : store.join(part(NW), part(NE), part(SW), part(SE)))
  }
  return { node: copy(Int32Array.from(tree.planes), tree.level), level: tree.level }
}

export function exportTree(store: NodeStore, root: Root): CellTree {
  const builder = new TreeBuilder()
  const rows = new Uint16Array(STATE_BITS * PATCH_SIZE)
  const stacks = new Map<number, number[]>([[EMPTY, []]])
  let planes = 1

  function paint(node: number, left: number, top: number, size: number): void {
    if (node === EMPTY) return
    const half = size / 2
    for (let quarter = NW; size > LEAF_SIZE && quarter <= SE; quarter++) {
      const [x, y] = [left + (quarter & 1) * half, top + (quarter >> 1) * half]
      paint(store.quarter(node, quarter), x, y, half)
    }
    for (let word = 0; size === LEAF_SIZE && word < LEAF_WORDS; word++) {
      const [x, y] = [left + columnOf(word), top + rowOf(word)]
      let cells = store.words[RECORD_WORDS * node + word]
      for (let plane = 0; cells !== 0; plane++, cells = (cells & ~LOWEST_BITS) >>> 1) {
        rows[plane * PATCH_SIZE + y] |= gather(cells) << x
        planes = Math.max(planes, plane + 1)
      }
    }
  }

  /** The square's id in each plane. Planes that nothing has used so far are left off. */
  function copy(node: number, level: number): number[] {
    let stack = stacks.get(node)
    if (stack) return stack
    if (level === PATCH_LEVEL) {
      rows.fill(0)
      paint(node, 0, 0, PATCH_SIZE)
      stack = Array.from({ length: planes }, (_, plane) => builder.leaf(rows, plane * PATCH_SIZE))
    } else {
      const [nw, ne, sw, se] = [NW, NE, SW, SE].map((at) =>
        copy(store.quarter(node, at), level - 1),
      )
      stack = Array.from({ length: planes }, (_, plane) =>
        builder.node(nw[plane] ?? 0, ne[plane] ?? 0, sw[plane] ?? 0, se[plane] ?? 0),
      )
    }
    stacks.set(node, stack)
    return stack
  }

  const corner = -(2 ** (root.level - 1))
  return builder.finish({ ...root, x: corner, y: corner, planes: copy(root.node, root.level) })
}
