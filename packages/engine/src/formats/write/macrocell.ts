import { LifeError } from '../../errors'
import { MAX_NODES, spell } from '../../limits'
import { align, centredRoot } from '../../pattern/align'
import { RecordPool } from '../../pattern/recordPool'
import { LEAF_LEVEL, LEAF_SIZE, type CellTree } from '../../pattern/tree'
import type { Work } from '../../pattern/work'
import { checkState, ruleSection, taggedNotes, type FileRule, type PatternFile } from './file'
import { Output } from './output'

export function* writeMacrocell(file: PatternFile): Work<string> {
  const { tree, rule, ruleText, generation } = file
  const output = new Output(
    '[M2] (Lifeboard)\n' +
      (ruleText ? `#R ${ruleText}\n` : '') +
      (generation ? `#G ${generation}\n` : '') +
      taggedNotes(file) +
      (rule.file ? ruleSection(rule.file).replace(/^(?=[^])/gm, '#T ') : ''),
    '',
  )
  // A macrocell's root is centred on the cell 0, 1.
  if (tree.bounds) writeNodes(align(tree, centredRoot([tree.bounds], 1)), rule, output)
  yield 1
  return output.toString()
}

/** Writes each distinct square once, children first. A square of the tree is one id for each plane. */
function writeNodes(tree: CellTree, rule: FileRule, output: Output): void {
  const written = new RecordPool(5)
  const record = new Int32Array(5)

  /** The number of a line. A bitmap goes under level 0, which no node has. */
  const line = (level: number, parts: number[]): number => {
    if (!parts.some(Boolean)) return 0
    record.fill(0).set(parts, 1)
    record[0] = level
    const next = written.count
    const id = written.intern(record)
    if (id >= MAX_NODES) {
      throw new LifeError(
        'limit',
        `The macrocell would pass the limit of ${spell(MAX_NODES)} nodes.`,
      )
    }
    if (id === next) output.write(`${level ? `${level} ${parts.join(' ')}` : bitmapText(parts)}\n`)
    return id
  }

  const withinLeaf = (leaves: readonly number[], level: number, x: number, y: number): number => {
    const rowOf = (leaf: number, row: number): number =>
      tree.leaves[-leaf * LEAF_SIZE + y + row] >> x
    if (level === 0) {
      const state = leaves.reduce((sum, leaf, plane) => sum | ((rowOf(leaf, 0) & 1) << plane), 0)
      checkState(state, rule)
      return state
    }
    // Golly reads a rule table's cells as states, even where there are only two.
    if (level === 3 && rule.states === 2 && !rule.file && leaves.length === 1) {
      const words = [0, 0]
      for (let row = 0; row < 8; row++)
        words[row >> 2] |= (rowOf(leaves[0], row) & 255) << (8 * (row & 3))
      return line(0, words)
    }
    const half = 1 << (level - 1)
    const quarter = (at: number): number =>
      withinLeaf(leaves, level - 1, x + (at & 1) * half, y + (at >> 1) * half)
    return line(level, QUARTERS.map(quarter))
  }

  const squares = new RecordPool(tree.planes.length)
  const known = [0]
  const square = (ids: readonly number[], level: number): number => {
    const index = squares.intern(Int32Array.from(ids))
    if (index < known.length) return known[index]
    known.push(0)
    const quarter = (at: number): number =>
      square(
        ids.map((id) => tree.nodes[4 * id + at]),
        level - 1,
      )
    return (known[index] =
      level === LEAF_LEVEL ? withinLeaf(ids, level, 0, 0) : line(level, QUARTERS.map(quarter)))
  }
  square(tree.planes, tree.level)
}

const QUARTERS = [0, 1, 2, 3]

/** An 8×8 leaf from two words of four rows each, without its trailing dead cells and rows. */
function bitmapText(words: number[]): string {
  let text = ''
  for (let row = 0; row < 8; row++) {
    let bits = (words[row >> 2] >>> (8 * (row & 3))) & 255
    for (; bits; bits >>= 1) text += bits & 1 ? '*' : '.'
    text += '$'
  }
  return text.replace(/\$+$/, '$')
}
