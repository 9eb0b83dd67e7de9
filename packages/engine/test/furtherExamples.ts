import fc from 'fast-check'
import { createPattern } from '../src'
import { everyFamily } from '../src/rules/families'
import { parseRule } from '../src/rules/parseRule'
import { soup } from './examples'

const digits = (text: string) => fc.subarray([...text]).map((some) => some.join(''))
const withB0 = (most: number, suffix = '') => {
  const counts = '12345678'.slice(0, most)
  return fc.tuple(digits(counts), digits(`0${counts}`)).map(([b, s]) => `B0${b}/S${s}${suffix}`)
}
const marked = (kind: string) =>
  fc
    .constantFrom('Life', 'B36/S23', 'B2-a/S12', 'B2/S34H', 'B2/S013V', 'B0123478/S01234678')
    .map((plain) => plain + kind)

/** The texts of rules in families that only `everyStepper` runs. */
export const furtherRules = {
  B0: fc.oneof(withB0(8), withB0(6, 'H'), withB0(4, 'V'), fc.constant('B0124-k/S1c25')),
  Wolfram: fc.nat(127).map((half) => `W${2 * half}`),
  History: marked('History'),
  Super: marked('Super'),
  coloured: fc.constantFrom('Immigration', 'QuadLife'),
}

export const tubes = fc
  .tuple(fc.constantFrom('T', 'P'), fc.constantFrom(1, 2, 7, 16, 33), fc.boolean())
  .map(([edges, size, upright]) => `:${edges}${upright ? `${size},0` : `0,${size}`}`)

/** A soup in all of a rule's states, which fills the board that its suffix names. */
export function soupOf(text: string, seed: number) {
  const { rule, grid } = parseRule(text, { families: everyFamily })
  const { columns = 24, rows = 14 } = typeof grid === 'object' ? grid : {}
  const area = { x: 0, y: 0, width: columns, height: rows }
  // Two cells in three are in any state, so that marks meet each other.
  const cells = soup(area, 2, seed).map(([x, y], index) => [
    x,
    y,
    index % 3 ? 1 + ((seed + index * index + 5 * x) % (rule.states - 1)) : 1,
  ])
  return createPattern({ cells, rule: text })
}
