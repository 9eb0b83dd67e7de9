import { lowestBit } from '../../pattern/bits'
import { LifeError } from '../../errors'
import { MAX_BOARD_CELLS } from '../../limits'
import { cellAt, LEAF_SIZE, leafStrips, type CellTree } from '../../pattern/tree'
import type { Work } from '../../pattern/work'

/** Visits each longest run of cells in one state other than 0, in reading order. */
export function* forEachRun(
  tree: CellTree,
  visit: (x: number, y: number, length: number, state: number) => void,
): Work<void> {
  if (tree.population > MAX_BOARD_CELLS) {
    throw new LifeError(
      'limit',
      'The pattern has more than the limit of 2^28 cells to list. Use macrocell.',
    )
  }
  const run = { x: 0, y: 0, length: 0, state: 0 }
  let visited = 0
  const add = (x: number, y: number, length: number, state: number): void => {
    visited += length
    if (y === run.y && x === run.x + run.length && state === run.state) {
      run.length += length
      return
    }
    if (run.length > 0) visit(run.x, run.y, run.length, run.state)
    run.x = x
    run.y = y
    run.length = length
    run.state = state
  }
  const twoStates = tree.planes.length === 1
  for (const { y: top, xs, ids } of leafStrips(tree)) {
    for (let row = 0; row < LEAF_SIZE; row++) {
      for (let index = 0; index < ids.length; index++) {
        for (let bits = tree.leaves[-ids[index] * LEAF_SIZE + row]; bits !== 0;) {
          const start = lowestBit(bits)
          const length = twoStates ? lowestBit(~(bits >> start)) : 1
          const x = xs[index] + start
          add(x, top + row, length, twoStates ? 1 : cellAt(tree, x, top + row))
          bits &= -1 << (start + length)
        }
      }
    }
    yield visited / tree.population
  }
  add(0, 0, 0, -1)
}
