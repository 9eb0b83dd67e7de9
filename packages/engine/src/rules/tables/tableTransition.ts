import { lowestBit } from '../../pattern/bits'
import { C, type Transition } from './nine'
import { matcherOf, type Match } from './matcher'
import { readingsOf } from './neighbourhoods'
import type { Table } from './readTable'

/** About what a row takes as objects, with its matcher. */
const ROW_BYTES = 1024

export const tableBytes = ({ rows, ring, states }: Table): number =>
  rows.length * ROW_BYTES + 4 * Math.ceil(rows.length / 32) * (ring.length + 1) * states

/**
 * Finds the first row that matches, in two stages. A sieve tries 32 rows at once, and passes those
 * whose every input could take its cell. A matcher then settles the variables of each that passes.
 * No variable or symmetry is ever written out, so the size follows the file's.
 */
export function tableTransition(table: Table): Transition {
  const { states, rows, symmetry } = table
  const readings = readingsOf(table.ring, symmetry).map((ring) => [C, ...ring])
  const inputs = readings[0].length
  const sieve = sieveOf(table)
  const matchers: Match[] = []

  return (cells) => {
    for (let first = 0, page = 0; first < rows.length; first += 32, page += inputs * states) {
      // Every reading begins with the centre, and tables tend to be sorted by it.
      const allowed = sieve[page + cells[C]]
      let passed = 0
      for (let turn = 0; allowed && turn < readings.length; turn++) {
        let bits = allowed
        for (let input = 1; input < inputs && bits; input++) {
          bits &= sieve[page + input * states + cells[readings[turn][input]]]
        }
        passed |= bits
      }
      for (; passed; passed &= passed - 1) {
        const row = first + lowestBit(passed)
        const state = (matchers[row] ??= matcherOf(rows[row], readings, symmetry))(cells)
        if (state !== undefined) return state
      }
    }
    return cells[C]
  }
}

/** A page for each 32 rows. In it, a word for each input and state says which rows allow that. */
function sieveOf({ states, rows, ring, symmetry }: Table): Int32Array {
  const pageSize = (ring.length + 1) * states
  const sieve = new Int32Array(Math.ceil(rows.length / 32) * pageSize)
  rows.forEach(({ inputs }, row) =>
    inputs.forEach((term, input) => {
      const at = (row >> 5) * pageSize + input * states
      for (const state of term.states) sieve[at + state] |= 1 << row
    }),
  )
  if (symmetry === 'permute') {
    // Any neighbour may stand for any input but the centre.
    for (let page = 0; page < sieve.length; page += pageSize) {
      const neighbours = sieve.subarray(page + states, page + pageSize)
      neighbours.forEach((bits, index) => (neighbours[index % states] |= bits))
      neighbours.forEach((_, index) => (neighbours[index] = neighbours[index % states]))
    }
  }
  return sieve
}
