import { containsRect } from '../topology/rect'
import { align, centredRoot } from './align'
import { RecordPool } from './recordPool'
import { LEAF_SIZE, type CellTree } from './tree'
import { TreeBuilder } from './treeBuilder'

/** What a patch's cells do to those under them. 'flip' erases where there is a cell, and else draws. */
export type Overlay = 'draw' | 'erase' | 'flip'

/** Lays a patch over a base, square by square, so the time follows what is stored and not the population. */
export function overlay(base: CellTree, patch: CellTree, mode: Overlay): CellTree {
  if (!patch.bounds) return base
  const side = 2 ** base.level
  const fits =
    mode === 'erase' || containsRect({ ...base, width: side, height: side }, patch.bounds)
  const root = fits ? base : centredRoot([base.bounds ?? patch.bounds, patch.bounds])
  const [under, over] = [align(base, root), align(patch, root)]

  const builder = new TreeBuilder()
  const meetings = new RecordPool(4)
  const key = new Int32Array(4)
  const known = [0]
  const rows = new Uint16Array(LEAF_SIZE)

  /** `old` gives way to `fresh` wherever `covered` has a cell, and `fresh` keeps off `blocked`. */
  const merge = (old: number, blocked: number, fresh: number, covered: number): number => {
    key[0] = old
    key[1] = fresh && blocked
    key[2] = fresh
    key[3] = old && covered
    const index = meetings.intern(key)
    if (index < known.length) return known[index]
    known[index] = 0
    if (old < 0 || fresh < 0) {
      for (let row = 0; row < LEAF_SIZE; row++) {
        rows[row] =
          (under.leaves[row - old * LEAF_SIZE] & ~over.leaves[row - covered * LEAF_SIZE]) |
          (over.leaves[row - fresh * LEAF_SIZE] & ~under.leaves[row - blocked * LEAF_SIZE])
      }
      return (known[index] = builder.leaf(rows))
    }
    const quarter = (at: number): number =>
      merge(
        under.nodes[4 * old + at],
        under.nodes[4 * blocked + at],
        over.nodes[4 * fresh + at],
        over.nodes[4 * covered + at],
      )
    return (known[index] = builder.node(quarter(0), quarter(1), quarter(2), quarter(3)))
  }

  const planes = Array.from(
    { length: Math.max(under.planes.length, over.planes.length) },
    (_, plane) =>
      merge(
        under.planes[plane] ?? 0,
        mode === 'flip' ? under.occupied : 0,
        mode === 'erase' ? 0 : (over.planes[plane] ?? 0),
        over.occupied,
      ),
  )
  return builder.finish({ ...root, planes })
}
