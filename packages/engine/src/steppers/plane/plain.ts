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
import { stepLifeTile } from './plainLife'

/** The kernel for where WebAssembly cannot run. It generates no code, which a page may forbid too. */
export function plainKernel(rule: LifeRule, circuit: Circuit, words: Int32Array): TileKernel {
  return sweeping(words, rule.name === LIFE ? stepLifeTile : tileStepperOf(circuit))
}

/** `stepTile` steps one tile, and returns its reach. */
export function sweeping(words: Int32Array, stepTile: typeof stepLifeTile): TileKernel {
  return {
    words,
    sweep(phase) {
      for (let slot = words[AWAKE_LIST]; slot !== VOID; slot = words[slot + AWAKE_LIST]) {
        const reach = (words[slot + REACH] = stepTile(words, slot, phase))
        if (reach & ~words[slot + AWAKE_SIDES]) link(words, ALARM_LIST, slot)
      }
    },
  }
}

function tileStepperOf(circuit: Circuit): typeof stepLifeTile {
  const evaluator = createEvaluator(circuit, BLOCK_SIZE)
  return (words, slot, phase) => {
    for (let dy = -1; dy <= 1; dy++) read(words, slot, phase, dy, evaluator)
    evaluator.run(BLOCK_SIZE)
    return write(words, rowsAt(slot, phase ^ 1), evaluator.next)
  }
}

/** Gives the evaluator a tile's own rows, or the nearest row of the tile above or below. */
function read(
  words: Int32Array,
  slot: number,
  phase: number,
  dy: number,
  { west, centre, east, state }: Evaluator,
): void {
  const band = slot + AROUND + dy
  const left = rowsAt(words[band + WEST], phase)
  const middle = rowsAt(words[band + SELF], phase)
  const right = rowsAt(words[band + EAST], phase)
  const top = dy > 0 ? BLOCK_SIZE : dy
  for (let y = top; y < top + (dy === 0 ? BLOCK_SIZE : 1); y++) {
    let at = wordOf(y)
    let before = words[left + at]
    let alive = words[middle + at]
    let after = words[right + at]
    for (let plane = 0; plane < state.length; plane++, at += TILE_PLANE_SIZE) {
      state[plane][y + 1] = words[middle + at]
      if (plane === 0) continue
      before &= ~words[left + at]
      alive &= ~words[middle + at]
      after &= ~words[right + at]
    }
    west[y + 1] = (alive << 1) | (before >>> 31)
    centre[y + 1] = alive
    east[y + 1] = (alive >>> 1) | (after << 31)
  }
}

/** Stores each bit of the next state in a tile, and returns the reach of what that changes. */
export function write(
  words: Int32Array,
  rows: number,
  next: readonly Int32Array[],
  reach = reachOf,
): number {
  let top = 0
  let any = 0
  let bottom = 0
  for (let plane = 0; plane < next.length; plane++, rows += TILE_PLANE_SIZE) {
    const bits = next[plane]
    top |= words[rows] ^ bits[0]
    bottom |= words[rows + BLOCK_SIZE - 1] ^ bits[BLOCK_SIZE - 1]
    for (let y = 0; y < BLOCK_SIZE; y++) {
      const at = rows + wordOf(y)
      any |= words[at] ^ bits[y]
      words[at] = bits[y]
    }
  }
  return reach(top, any, bottom)
}
