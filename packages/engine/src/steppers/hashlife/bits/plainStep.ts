import type { Circuit } from '../../../rules/life/circuit'
import { createEvaluator } from '../../kernel/evaluate'
import { NE, NW, SE, SW } from '../nodeStore'
import type { StepLeaves } from '../plain/plainEvolution'
import { LEAF_SIZE } from './convert'

/** Up to 64 rows of 64 cells, as their two halves. */
const [left, right] = [0, 1].map(() => new Int32Array(2 * LEAF_SIZE))
const rows = new Int32Array(LEAF_SIZE)

/** The base case in JavaScript. Each generation loses a row at the top and one at the bottom. */
export function plainStep(circuit: Circuit): StepLeaves {
  const { west, centre, east, next, run } = createEvaluator(circuit, 4 * LEAF_SIZE)

  function stepRows(height: number): void {
    // The evaluator takes one column of words, so the right half goes under the left.
    for (let y = 0; y < height; y++) {
      centre[y] = left[y]
      west[y] = left[y] << 1
      east[y] = (left[y] >>> 1) | (right[y] << 31)
      centre[height + y] = right[y]
      west[height + y] = (right[y] << 1) | (left[y] >>> 31)
      east[height + y] = right[y] >>> 1
    }
    run(2 * height - 2)
    for (let y = 0; y < height - 2; y++) {
      left[y] = next[0][y]
      right[y] = next[0][height + y]
    }
  }

  return (store, node, generations) => {
    const [nw, ne, sw, se] = [NW, NE, SW, SE].map((quarter) => store.quarter(node, quarter))
    // Only the rows within reach of the centre matter: this many on either side of the middle.
    const reach = (LEAF_SIZE >> 1) + generations
    for (let y = 0; y < reach; y++) {
      left[y] = store.row(nw, LEAF_SIZE - reach + y)
      right[y] = store.row(ne, LEAF_SIZE - reach + y)
      left[reach + y] = store.row(sw, y)
      right[reach + y] = store.row(se, y)
    }
    for (let height = 2 * reach; height > LEAF_SIZE; height -= 2) stepRows(height)
    for (let y = 0; y < LEAF_SIZE; y++) rows[y] = (left[y] >>> 16) | (right[y] << 16)
    return store.leaf(rows)
  }
}
