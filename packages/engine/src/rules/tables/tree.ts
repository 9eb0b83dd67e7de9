import { C, E, N, NE, NW, S, SE, SW, W, type Transition } from './nine'
import {
  leadingNumber,
  numberIn,
  quote,
  refuse,
  withoutComments,
  type Line,
  type Section,
} from './lines'

/** What an `@TREE` section says: a decision tree, which asks about one cell at each level. */
export interface Tree {
  readonly states: number
  /** The cells that it asks about, from the root down. */
  readonly order: readonly number[]
  /** For each node, an entry for each state: where that child begins or, at depth 1, the answer. */
  readonly branches: Int32Array
}

const ORDERS = new Map([
  ['4', [N, W, E, S, C]],
  ['8', [NW, NE, SW, SE, N, W, E, S, C]],
])
const PARAMETER = /^(num_states|num_neighbors|num_nodes)\s*=\s*/

export function readTree(section: Section): Tree {
  const parameters = new Map<string, Line>()
  const nodes: Line[] = []
  for (const line of withoutComments(section)) {
    const [prefix, key] = (nodes.length === 0 && PARAMETER.exec(line.text)) || []
    if (prefix)
      parameters.set(key, { ...line, text: leadingNumber(line.text.slice(prefix.length)) })
    else nodes.push(line)
  }
  const [count, neighbours, size] = ['num_states', 'num_neighbors', 'num_nodes'].map(
    (key) =>
      parameters.get(key) ??
      refuse(nodes[0] ?? section.heading, `begins a tree that has no "${key}=" line`),
  )
  const states = numberIn(count, count.text, 'a number of states', 2, 256)
  const order =
    ORDERS.get(neighbours.text) ??
    refuse(neighbours, `has ${quote(neighbours.text)} where 4 or 8 belongs`)

  const depths: number[] = []
  const branches: number[] = []
  for (const line of nodes) {
    const [first, ...words] = line.text.split(/\s+/)
    const depth = numberIn(line, first, 'a depth', 1, order.length)
    if (words.length !== states) refuse(line, `needs ${states} numbers after its depth`)
    for (const word of words) {
      if (depth === 1) branches.push(numberIn(line, word, 'a state', 0, states - 1))
      else if (/^\d+$/.test(word) && depths[+word] === depth - 1) branches.push(+word * states)
      else refuse(line, `has ${quote(word)} where an earlier node of depth ${depth - 1} belongs`)
    }
    depths.push(depth)
  }
  if (+size.text !== nodes.length) {
    refuse(size, `promises ${quote(size.text)} nodes, but the tree has ${nodes.length}`)
  }
  if (depths.at(-1) !== order.length) {
    refuse(nodes.at(-1) ?? size, `ends the tree without a root of depth ${order.length}`)
  }
  return { states, order, branches: Int32Array.from(branches) }
}

export function treeTransition({ states, order, branches }: Tree): Transition {
  const root = branches.length - states
  return (cells) => order.reduce((node, place) => branches[node + cells[place]], root)
}
