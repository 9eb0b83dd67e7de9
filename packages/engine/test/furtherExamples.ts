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
const counts = (all: string, suffix = '') =>
  fc.tuple(digits(all.slice(1)), digits(all)).map(([b, s]) => `B${b}/S${s}${suffix}`)
const aged = (rule: string, states: number) => rule.replace(/B(.*)\/S([^A-Z]*)/, `$2/$1/${states}`)
const generations = (rules: fc.Arbitrary<string>) =>
  fc.tuple(rules, fc.constantFrom(3, 4, 9, 256)).map(([rule, states]) =>
    rule
      .split('|')
      .map((half) => aged(half, states))
      .join('|'),
  )
const pairs = (rules: fc.Arbitrary<string>) => fc.tuple(rules, rules).map((two) => two.join('|'))
const born = (rules: fc.Arbitrary<string>) => rules.map((rule) => rule.replace('B', 'B0'))

const shapes = (count: string) =>
  fc.constantFrom('', ...['', 'o', 'm', 'p', '-o', '-m', 'op'].map((letters) => count + letters))
const hexagonalHalf = fc
  .tuple(digits('156'), ...[...'234'].map(shapes))
  .map((parts) => parts.join(''))
const isotropicHexagonal = fc.tuple(hexagonalHalf, hexagonalHalf).map(([b, s]) => `B${b}/S${s}H`)
const hexagonalMap = fc
  .uint8Array({ minLength: 16, maxLength: 16 })
  .map((bytes) => `MAP${btoa(String.fromCharCode(...bytes)).slice(0, 22)}`)

const TRIANGLES = Object.entries({ L: 12, LE: 3, LV: 9, LI: 6, LO: 6, LB: 9, LR: 3 }).map(
  ([suffix, most]) => counts('0123456789xyz'.slice(0, most + 1), suffix),
)
const triangular = fc.oneof(...TRIANGLES)
const margolus = fc
  .array(fc.nat(15), { minLength: 15, maxLength: 15 })
  .map((table) => `M0,${table}`)
const marked = (kind: string) =>
  fc
    .constantFrom(
      'Life',
      'B36/S23',
      'B2-a/S12',
      'B2/S34H',
      'B2/S013V',
      'B0123478/S01234678',
      'B2o/S2m34H',
      'B013568/S01',
      'B3/S23|B36/S125',
    )
    .map((plain) => plain + kind)

export const alternating = fc.oneof(
  pairs(counts('012345678')),
  generations(pairs(counts('012345678'))),
  pairs(counts('01234', 'V')),
  pairs(isotropicHexagonal),
)

/** These depend on a cell's place, and take only the boards in `plainBoards`. */
export const placedRules = {
  triangular: fc.oneof(triangular, born(triangular), generations(triangular)),
  'alternating triangular': fc.oneof(...TRIANGLES.map(pairs)),
  Margolus: fc.oneof(
    margolus,
    margolus.map((rule) => rule.replace(/0(.*,).*/, (_, middle) => `15${middle}0`)),
    pairs(margolus),
  ),
  'odd Wolfram': fc.nat(63).map((half) => `W${1 + 2 * half}`),
}

/** The texts of rules in families that only `everyStepper` runs. */
export const furtherRules = {
  B0: fc.oneof(withB0(8), withB0(6, 'H'), withB0(4, 'V'), fc.constant('B0124-k/S1c25')),
  Wolfram: fc.oneof(
    fc.nat(127).map((half) => `W${2 * half}`),
    fc.nat(63).map((half) => `W${129 + 2 * half}`),
  ),
  'isotropic hexagonal': fc.oneof(
    isotropicHexagonal,
    born(isotropicHexagonal),
    generations(isotropicHexagonal),
  ),
  'hexagonal MAP': hexagonalMap,
  alternating,
  History: marked('History'),
  Super: marked('Super'),
  coloured: fc.constantFrom('Immigration', 'QuadLife'),
}

export const tubes = fc
  .tuple(fc.constantFrom('T', 'P'), fc.constantFrom(1, 2, 7, 16, 33), fc.boolean())
  .map(([edges, size, upright]) => `:${edges}${upright ? `${size},0` : `0,${size}`}`)

export const plainBoards = fc
  .tuple(
    fc.constantFrom('T', 'P'),
    fc.constantFrom(1, 2, 13, 14, 15, 16, 32, 46, 130),
    fc.constantFrom(1, 2, 7, 8, 16, 18, 24),
  )
  .map(([edges, columns, rows]) => `:${edges}${columns},${rows}`)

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
