import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { countBits } from '../../pattern/bits'
import { parseRule } from '../parseRule'
import { circuitOf, stateBits } from './circuit'
import { connect, ROW_ADDER, type Op } from './circuitGates'
import type { LifeRule } from './lifeRule'
import { neighbourBit } from './neighbourBit'

const CENTRE = neighbourBit(0, 0)
const gate = (op: Op, a: number, b: number) =>
  ({ and: a & b, or: a | b, xor: a ^ b, andNot: a & ~b })[op]

function totalistic(birth: number[], survival: number[], states = 2): LifeRule {
  const table = new Uint8Array(512).map((_, index) =>
    Number((index & CENTRE ? survival : birth).includes(countBits(index & ~CENTRE))),
  )
  return { name: '', states, table }
}

function expectFaithful(rule: LifeRule) {
  const { gates, outputs } = circuitOf(rule)
  for (let state = 0; state < rule.states; state++) {
    const indices = [...rule.table.keys()].filter((index) => !(index & CENTRE) === (state !== 1))
    const bits = Array.from(
      { length: rule.states > 2 ? stateBits(rule) : 0 },
      (_, bit) => (state >> bit) & 1,
    )
    const computed = indices.map((index) => {
      const rows = [-1, 0, 1].flatMap((dy) => {
        const cells = [-1, 0, 1].map((dx) => (index & neighbourBit(dx, dy) ? 1 : 0))
        return connect<number>(ROW_ADDER, cells, gate)
      })
      const wires = connect(gates, [...rows, ...bits], gate)
      return outputs.reduce((next, wire, bit) => next | (wires[wire] << bit), 0)
    })
    expect(computed).toEqual(
      indices.map((index) =>
        state < 2 && rule.table[index] ? 1 : state && (state + 1) % rule.states,
      ),
    )
  }
}

describe('circuitOf', () => {
  it('computes any birth and survival counts', () => {
    const counts = [1, 2, 3, 4, 5, 6, 7, 8]
    const rules = fc.tuple(fc.subarray(counts), fc.subarray([0, ...counts]))
    fc.assert(
      fc.property(rules, ([birth, survival]) => expectFaithful(totalistic(birth, survival))),
      { seed: 1, numRuns: 60, examples: [[[[], []]], [[counts, [0, ...counts]]]] },
    )
  })

  it('computes any table', () => {
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 511, maxLength: 511, max: 1 }), (entries) =>
        expectFaithful({ name: '', states: 2, table: Uint8Array.of(0, ...entries) }),
      ),
      { seed: 2, numRuns: 10 },
    )
  })

  it.each([3, 4, 5, 8, 9, 255, 256])('ages a cell through %i states', (states) => {
    expectFaithful(totalistic([2], [3, 4, 5], states))
  })

  it('takes 19 gates for Life, with the row adder', () => {
    expect(ROW_ADDER.length + circuitOf(totalistic([3], [2, 3])).gates.length).toBe(19)
  })

  it.each([
    ['B3678/S34678', 21],
    ['B3/S2-i34q', 31],
    ['B2/S34H', 40],
    ['B2/S013V', 13],
  ])('finds a faithful circuit for %s within %i gates', (text, most) => {
    const { rule } = parseRule(text)
    expectFaithful(rule)
    expect(circuitOf(rule).gates.length).toBeLessThanOrEqual(most)
  })
})
