import type { Circuit } from '../../rules/life/circuit'
import type { LifeRule } from '../../rules/life/lifeRule'
import { LIFE } from '../../rules/rule'
import { BLOCK_SIZE } from '../kernel/block'
import { createEvaluator, type Evaluator } from '../kernel/evaluate'
import type { TileKernel } from './kernel'
import {
  ALARM_LIST,
  AROUND,
  AWAKE_LIST,
  AWAKE_SIDES,
  EAST,
  link,
  REACH,
  reachOf,
  rowsAt,
  SELF,
  TILE_PLANE_SIZE,
  VOID,
  WEST,
  wordOf,
} from './layout'

/** The kernel for where WebAssembly cannot run. It generates no code, which a page may forbid too. */
export function plainKernel(rule: LifeRule, circuit: Circuit, words: Int32Array): TileKernel {
  const evaluator = createEvaluator(circuit, BLOCK_SIZE)
  const run = rule.name === LIFE ? runLife : (): void => evaluator.run(BLOCK_SIZE)
  return {
    words,
    sweep(phase) {
      for (let slot = words[AWAKE_LIST]; slot !== VOID; slot = words[slot + AWAKE_LIST]) {
        read(words, slot, phase, evaluator)
        run(evaluator)
        words[slot + REACH] = write(words, rowsAt(slot, phase ^ 1), evaluator)
        if (words[slot + REACH] & ~words[slot + AWAKE_SIDES]) link(words, ALARM_LIST, slot)
      }
    },
  }
}

/** Gives the evaluator a tile's rows, and one more above and below. */
function read(
  words: Int32Array,
  slot: number,
  phase: number,
  { west, centre, east, state }: Evaluator,
): void {
  for (let y = -1; y <= BLOCK_SIZE; y++) {
    const band = slot + AROUND + (y >> 5)
    const left = rowsAt(words[band + WEST], phase) + wordOf(y)
    const middle = rowsAt(words[band + SELF], phase) + wordOf(y)
    const right = rowsAt(words[band + EAST], phase) + wordOf(y)
    let before = words[left]
    let alive = words[middle]
    let after = words[right]
    for (let plane = 0; plane < state.length; plane++) {
      const bits = plane * TILE_PLANE_SIZE
      state[plane][y + 1] = words[middle + bits]
      if (plane === 0) continue
      before &= ~words[left + bits]
      alive &= ~words[middle + bits]
      after &= ~words[right + bits]
    }
    west[y + 1] = (alive << 1) | (before >>> 31)
    centre[y + 1] = alive
    east[y + 1] = (alive >>> 1) | (after << 31)
  }
}

/** Stores the evaluator's result in a tile, and returns the reach of what that changes. */
function write(words: Int32Array, rows: number, { next }: Evaluator): number {
  let top = 0
  let any = 0
  let bottom = 0
  for (let plane = 0; plane < next.length; plane++, rows += TILE_PLANE_SIZE) {
    const bits = next[plane]
    top |= words[rows] ^ bits[0]
    bottom |= words[rows + BLOCK_SIZE - 1] ^ bits[BLOCK_SIZE - 1]
    for (let y = 0; y < BLOCK_SIZE; y++) {
      any |= words[rows + wordOf(y)] ^ bits[y]
      words[rows + wordOf(y)] = bits[y]
    }
  }
  return reachOf(top, any, bottom)
}

/** Life's circuit, written out so that its wires stay in registers. */
function runLife({ west, centre, east, next }: Evaluator): void {
  const cells = next[0]
  let aboveOnes = 0
  let aboveTwos = 0
  let rowOnes = 0
  let rowTwos = 0
  let row = 0
  for (let y = 0; y < BLOCK_SIZE + 2; y++) {
    const below = centre[y]
    const belowOnes = west[y] ^ east[y] ^ below
    const belowTwos = (west[y] & east[y]) | ((west[y] ^ east[y]) & below)
    if (y >= 2) {
      // Take the centre cell out of its own row's sum, and add up the eight neighbours.
      const sideOnes = rowOnes ^ row
      const sideTwos = rowTwos & ~(row & sideOnes)
      const ones = aboveOnes ^ belowOnes ^ sideOnes
      const carry = (aboveOnes & belowOnes) | ((aboveOnes ^ belowOnes) & sideOnes)
      const twos = aboveTwos ^ belowTwos ^ sideTwos
      const fours = (aboveTwos & belowTwos) | ((aboveTwos ^ belowTwos) & sideTwos)
      cells[y - 2] = (ones | row) & (twos ^ carry) & ~fours
    }
    aboveOnes = rowOnes
    aboveTwos = rowTwos
    rowOnes = belowOnes
    rowTwos = belowTwos
    row = below
  }
}
