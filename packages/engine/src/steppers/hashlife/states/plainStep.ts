import type { Rule } from '../../../rules/rule'
import { memoised } from '../../bytes/memoKernel'
import type { StepLeaves } from '../plain/plainEvolution'
import { LEAF_SIZE } from './convert'

const ROW_WORDS = LEAF_SIZE / 4
const block = new Uint8Array(4 * LEAF_SIZE ** 2)
const blockWords = new Int32Array(block.buffer)
const leafWords = blockWords.subarray(0, LEAF_SIZE * ROW_WORDS)

/** The base case in JavaScript. */
export function plainStep(rule: Rule): StepLeaves {
  const stepCells = memoised(rule)
  return (store, node, generations) => {
    const { words } = store
    for (let quarter = 0; quarter < 4; quarter++) {
      let from = store.quarter(node, quarter) << 3
      let to = (quarter & 2) * LEAF_SIZE * ROW_WORDS + (quarter & 1) * ROW_WORDS
      for (let y = 0; y < LEAF_SIZE; y++, to += ROW_WORDS) {
        for (let word = 0; word < ROW_WORDS; word++) blockWords[to++] = words[from++]
      }
    }
    // Only the cells within reach of the centre matter, and each generation loses a ring of them.
    let side = LEAF_SIZE + 2 * generations
    const skip = LEAF_SIZE - side / 2
    for (let y = 0, to = 0; skip > 0 && y < side; y++) {
      for (let x = 0; x < side; x++) block[to++] = block[(skip + y) * 2 * LEAF_SIZE + skip + x]
    }
    while (side > LEAF_SIZE) {
      side -= 2
      stepCells(block, block, side, side)
    }
    return store.leaf(leafWords)
  }
}
