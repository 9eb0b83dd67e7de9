import type { Circuit } from '../../rules/life/circuit'
import type { LifeRule } from '../../rules/life/lifeRule'
import { LIFE } from '../../rules/rule'
import { createEvaluator } from '../kernel/evaluate'
import { nextLife } from '../kernel/nextLife'
import type { GridKernel } from './gridKernel'
import { EVERY_BYTE, LARGEST_BATCH } from './layout'

/** So many words of every wire fit in the processor's cache. */
const WIRE_WORDS = 2 * (LARGEST_BATCH + 2)

/** The kernel for where WebAssembly cannot run. It generates no code, which a page may forbid too. */
export function plainKernel(rule: LifeRule, circuit: Circuit, words: Int32Array): GridKernel {
  const stepStrips = rule.name === LIFE ? lifeStepper(words) : circuitStepper(circuit, words)
  return stepping(words, (source, target, width, lines, stride, planeSize) => {
    const strips = (width + 3) >> 2
    stepStrips(source >> 2, target >> 2, strips, lines, stride >> 2, planeSize >> 2)
  })
}

/** The rest of a plain kernel, which is the same for every rule. */
export function stepping(words: Int32Array, step: GridKernel['step']): GridKernel {
  return {
    words,
    step,
    copyBands(from, fromBand, to, toBand, count, width) {
      const mask = Math.imul(((1 << count) - 1) << toBand, EVERY_BYTE)
      for (let source = from >> 2, target = to >> 2; width > 0; width -= 4, source++, target++) {
        words[target] = (words[target] & ~mask) | (((words[source] >>> fromBand) << toBand) & mask)
      }
    },
    pack(from, band, mask, to, lines, stride) {
      for (let line = 0; line < lines; line++) {
        const first = (from + line * stride) >> 2
        let cells = 0
        for (let at = first + 6; at >= first; at -= 2) {
          const eight =
            ((words[at] >> band) & EVERY_BYTE) | (((words[at + 1] >> band) & EVERY_BYTE) << 4)
          // The product gathers the bits in its top byte.
          cells = (cells << 8) | (Math.imul(eight, 0x01020408) >>> 24)
        }
        words[(to >> 2) + line] |= cells & mask
      }
    },
  }
}

/** A strip is one word wide, and everything here counts words. */
type StepStrips = (
  source: number,
  target: number,
  strips: number,
  lines: number,
  stride: number,
  planeSize: number,
) => void

function circuitStepper(circuit: Circuit, words: Int32Array): StepStrips {
  const { west, centre, east, state, next, run } = createEvaluator(circuit, WIRE_WORDS)
  return (source, target, strips, lines, stride, planeSize) => {
    // Short strips go end to end, since each run of the circuit has a cost of its own.
    const together = Math.floor(WIRE_WORDS / (lines + 2))
    for (let first = 0; first < strips; first += together) {
      const end = Math.min(strips, first + together)
      let slot = 0
      for (let strip = first; strip < end; strip++) {
        for (let line = -1, at = source + strip - stride; line <= lines; line++, at += stride) {
          let before = words[at - 1]
          let alive = words[at]
          let after = words[at + 1]
          for (let plane = 0; plane < state.length; plane++) {
            const bits = at + plane * planeSize
            state[plane][slot] = words[bits]
            if (plane === 0) continue
            before &= ~words[bits - 1]
            alive &= ~words[bits]
            after &= ~words[bits + 1]
          }
          west[slot] = (alive << 8) | (before >>> 24)
          east[slot] = (alive >>> 8) | (after << 24)
          centre[slot++] = alive
        }
      }
      run(slot - 2)
      for (let plane = 0; plane < next.length; plane++) {
        const bits = next[plane]
        for (let strip = first, top = 0; strip < end; strip++, top += lines + 2) {
          const at = target + plane * planeSize + strip
          for (let line = 0; line < lines; line++) words[at + line * stride] = bits[top + line]
        }
      }
    }
  }
}

const lifeStepper =
  (words: Int32Array): StepStrips =>
  (source, target, strips, lines, stride) => {
    for (let strip = 0; strip < strips; strip++) {
      stepLifeStrip(words, source + strip, target + strip, lines, stride)
    }
  }

function stepLifeStrip(
  words: Int32Array,
  source: number,
  target: number,
  lines: number,
  stride: number,
): void {
  let aboveOnes = 0
  let aboveTwos = 0
  let rowOnes = 0
  let rowTwos = 0
  let row = 0
  const start = (source + stride) | 0
  const end = (start + lines * stride) | 0
  const onward = (target - start) | 0
  for (let at = (source - stride) | 0; at < end; at = (at + stride) | 0) {
    const below = words[at]
    const west = (below << 8) | (words[(at - 1) | 0] >>> 24)
    const east = (below >>> 8) | (words[(at + 1) | 0] << 24)
    const belowOnes = west ^ east ^ below
    const belowTwos = (west & east) | ((west ^ east) & below)
    if (at >= start) {
      const next = nextLife(row, aboveOnes, aboveTwos, rowOnes, rowTwos, belowOnes, belowTwos)
      words[(at + onward) | 0] = next
    }
    aboveOnes = rowOnes
    aboveTwos = rowTwos
    rowOnes = belowOnes
    rowTwos = belowTwos
    row = below
  }
}
