import { LEAF_LEVEL, LEAF_SIZE, type CellTree } from '../pattern/tree'
import { TreeBuilder } from '../pattern/treeBuilder'
import { EMPTY, NE, NW, RECORD_WORDS, SE, SW, type NodeStore } from './nodeStore'
import { NO_ROOT, place, trim, type Root } from './root'

/** A two-state tree as a root. Its corner may be anywhere, so it is cut again along our own lines. */
export function importTree(store: NodeStore, tree: CellTree): Root {
  const { level } = tree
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
  const rows = new Uint16Array(store.words.buffer)
  const ids = new Int32Array(store.count)
  const copy = (node: number): number => {
    if (node === EMPTY) return 0
    if (store.isLeaf[node]) return (ids[node] ||= builder.leaf(rows, node * LEAF_SIZE))
    const part = (quarter: number): number => copy(store.quarter(node, quarter))
    return (ids[node] ||= builder.node(part(NW), part(NE), part(SW), part(SE)))
  }
  const corner = -(2 ** (level - 1))
  return builder.finish({ x: corner, y: corner, level, planes: [copy(node)] })
}

function copyIn(store: NodeStore, { nodes, leaves, occupied }: CellTree): number {
  const leafWords = new Int32Array(leaves.buffer, leaves.byteOffset, leaves.length / 2)
  const copies = new Int32Array(nodes.length / 4)
  const copy = (id: number): number => {
    if (id <= 0) return store.leaf(leafWords, -id * RECORD_WORDS)
    const part = (quarter: number): number => copy(nodes[4 * id + quarter])
    return (copies[id] ||= store.join(part(NW), part(NE), part(SW), part(SE)))
  }
  return copy(occupied)
}

type Window = (nw: number, ne: number, sw: number, se: number, level: number) => number

/** From four squares of one size, cuts the square that begins dx, dy (modulo that size) into nw. */
function windowsOf(store: NodeStore, dx: number, dy: number): Window {
  const rows = new Uint16Array(LEAF_SIZE)
  const words = new Int32Array(rows.buffer)
  const known = new Map<number, number>()

  const cutLeaves: Window = (nw, ne, sw, se) => {
    for (let row = 0, y = dy & 15; row < LEAF_SIZE; row++, y++) {
      const [west, east] = y < LEAF_SIZE ? [nw, ne] : [sw, se]
      rows[row] = (store.row(west, y & 15) | (store.row(east, y & 15) << LEAF_SIZE)) >>> (dx & 15)
    }
    return store.leaf(words)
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
