import { LEAF_SIZE as PATCH_SIZE, type CellTree } from '../../../pattern/tree'
import { TreeBuilder } from '../../../pattern/treeBuilder'
import { EMPTY, NE, NW, SE, SW, type NodeStore } from '../nodeStore'
import { NO_ROOT, place, trim, type Root } from '../root'

// A CellTree's leaves, called patches here, are a quarter of ours.

export const LEAF_LEVEL = 5
export const LEAF_SIZE = 2 ** LEAF_LEVEL

/** A two-state tree as a root. Its corner may be anywhere, so it is cut along new lines. */
export function importTree(store: NodeStore, tree: CellTree): Root {
  const level = Math.max(LEAF_LEVEL, tree.level)
  const size = 2 ** level
  const whole = copyIn(store, tree)
  const window = windowsOf(store, -tree.x, -tree.y)
  const [x, y] = [Math.ceil(tree.x / size) * size, Math.ceil(tree.y / size) * size]
  let root = NO_ROOT
  root = place(store, root, window(whole, EMPTY, EMPTY, EMPTY, level), level, x, y)
  root = place(store, root, window(EMPTY, whole, EMPTY, EMPTY, level), level, x - size, y)
  root = place(store, root, window(EMPTY, EMPTY, whole, EMPTY, level), level, x, y - size)
  root = place(store, root, window(EMPTY, EMPTY, EMPTY, whole, level), level, x - size, y - size)
  return trim(store, root)
}

export function exportTree(store: NodeStore, { node, level }: Root): CellTree {
  const builder = new TreeBuilder()
  const ids = new Int32Array(store.count)
  const rows = new Uint16Array(PATCH_SIZE)
  const patch = (leaf: number, quarter: number): number => {
    const [left, top] = [PATCH_SIZE * (quarter & 1), PATCH_SIZE * (quarter >> 1)]
    for (let y = 0; y < PATCH_SIZE; y++) rows[y] = store.row(leaf, top + y) >>> left
    return builder.leaf(rows)
  }
  const copy = (node: number): number => {
    if (node === EMPTY) return 0
    const part = (quarter: number): number =>
      store.isLeaf[node] ? patch(node, quarter) : copy(store.quarter(node, quarter))
    return (ids[node] ||= builder.node(part(NW), part(NE), part(SW), part(SE)))
  }
  const corner = -(2 ** (level - 1))
  return builder.finish({ x: corner, y: corner, level, planes: [copy(node)] })
}

function copyIn(store: NodeStore, { nodes, leaves, occupied, level }: CellTree): number {
  const copies = new Int32Array(nodes.length / 4)
  const rows = new Int32Array(LEAF_SIZE)
  const joinPatches = (nw: number, ne: number, sw: number, se: number): number => {
    const row = (patch: number, y: number): number => leaves[y - patch * PATCH_SIZE]
    for (let y = 0; y < PATCH_SIZE; y++) {
      rows[y] = row(nw, y) | (row(ne, y) << PATCH_SIZE)
      rows[PATCH_SIZE + y] = row(sw, y) | (row(se, y) << PATCH_SIZE)
    }
    return store.leaf(rows)
  }
  const copy = (id: number, level: number): number => {
    if (id === 0 || copies[id]) return copies[id]
    const [nw, ne, sw, se] = nodes.subarray(4 * id, 4 * id + 4)
    const part = (quarter: number): number => copy(quarter, level - 1)
    return (copies[id] =
      level === LEAF_LEVEL
        ? joinPatches(nw, ne, sw, se)
        : store.join(part(nw), part(ne), part(sw), part(se)))
  }
  return occupied < 0 ? joinPatches(occupied, 0, 0, 0) : copy(occupied, level)
}

type Window = (nw: number, ne: number, sw: number, se: number, level: number) => number

/** From four squares of one size, cuts the square that begins dx, dy (modulo that size) into nw. */
function windowsOf(store: NodeStore, dx: number, dy: number): Window {
  const rows = new Int32Array(LEAF_SIZE)
  const known = new Map<number, number>()

  const cutLeaves: Window = (nw, ne, sw, se) => {
    const [left, top] = [dx & (LEAF_SIZE - 1), dy & (LEAF_SIZE - 1)]
    for (let y = top; y < top + LEAF_SIZE; y++) {
      const west = store.row(y < LEAF_SIZE ? nw : sw, y % LEAF_SIZE)
      const east = store.row(y < LEAF_SIZE ? ne : se, y % LEAF_SIZE)
      rows[y - top] = left === 0 ? west : (west >>> left) | (east << (LEAF_SIZE - left))
    }
    return store.leaf(rows)
  }
  const cutNodes: Window = (nw, ne, sw, se, level) => {
    const squares = [nw, ne, sw, se]
    const bit = (offset: number): number => Math.floor(offset / 2 ** (level - 1)) & 1
    const at = (x: number, y: number): number =>
      store.quarter(squares[(y & 2) + (x >> 1)], 2 * (y & 1) + (x & 1))
    const part = (x: number, y: number): number =>
      window(at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1), level - 1)
    const [x, y] = [bit(dx), bit(dy)]
    return store.join(part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1))
  }
  const window: Window = (nw, ne, sw, se, level) => {
    if (dx % 2 ** level === 0 && dy % 2 ** level === 0) return nw
    const block = store.join(nw, ne, sw, se)
    if (block === EMPTY) return EMPTY
    const cut =
      known.get(block) ?? (level === LEAF_LEVEL ? cutLeaves : cutNodes)(nw, ne, sw, se, level)
    known.set(block, cut)
    return cut
  }
  return window
}
