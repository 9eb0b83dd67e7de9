import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { grids } from '../../test/examples'
import { furtherRules, placedRules, plainBoards, soupOf, tubes } from '../../test/furtherExamples'
import { naiveRule } from '../../test/naiveRules'
import { Reference } from '../../test/reference'
import { createPattern, createUniverse } from '..'
import { formatRule } from '../rules/formatRule'

const boards = fc.oneof(
  fc.constant(''),
  fc.oneof(...Object.values(grids)).map((grid) => formatRule('', grid)),
  tubes,
)
const algorithms = fc.constantFrom('auto', 'direct', 'hashlife')

function expectAgreement(rules, suffixes, numRuns) {
  fc.assert(
    fc.property(rules, suffixes, algorithms, fc.nat(), (rule, suffix, algorithm, seed) => {
      const pattern = { ...soupOf(rule + suffix, seed), generation: seed % 3 }
      const universe = createUniverse({ pattern, algorithm })
      const reference = new Reference(naiveRule(rule), pattern.grid, pattern.cells())
      Object.assign(reference, { tube: pattern.tube, generation: pattern.generation })
      for (const generations of [1, 2, 5]) {
        universe.step(generations)
        reference.step(generations)
        expect([...universe.toPattern().cells()].join(' ')).toBe(reference.cells().join(' '))
      }
    }),
    { seed: 1983, numRuns, endOnFailure: true },
  )
}

describe('against the naive stepper', () => {
  it.each(Object.entries(furtherRules))('runs %s rules on any board', (_, rules) =>
    expectAgreement(rules, boards, 14),
  )

  it.each(Object.entries(placedRules))(
    'runs %s rules on the plane, and within plain edges',
    (_, rules) => expectAgreement(rules, fc.oneof(fc.constant(''), plainBoards, tubes), 14),
  )

  it("runs Life's family in tubes", () =>
    expectAgreement(fc.constantFrom('B3/S23', 'B1357/S02468', '345/2/4'), tubes, 16))
})

describe('a rule that strobes', () => {
  it('goes on from an odd generation as if it had not stopped', () => {
    const whole = createUniverse({ pattern: soupOf('B013468/S023', 1) })
    whole.step(3)
    const resumed = createUniverse({ pattern: whole.toPattern() })
    for (const universe of [whole, resumed]) universe.step(4)
    expect([...resumed.toPattern().cells()]).toEqual([...whole.toPattern().cells()])
  })

  it('keeps its parity through an edit', () => {
    const universe = createUniverse({ rule: 'B03/S23' })
    universe.step(1)
    universe.set(0, 0, 1)
    universe.step(1)
    const reference = new Reference(naiveRule('B03/S23'), undefined, [[0, 0, 1]])
    reference.generation = 1
    reference.step()
    expect([...universe.toPattern().cells()]).toEqual(reference.cells())
  })
})

// The results are bgolly 5.1's. Debian's has no Super.
it.each([
  [[3, 3, 15], 0, 15],
  [[3, 15, 17], 0, 1],
  [[7, 7, 7], 0, 13],
  [[7, 7, 9], 0, 9],
  [[9, 9, 11], 0, 1],
  [[15, 15, 17], 0, 13],
  [[15, 15, 15], 8, 7],
  [[6, 0, 0], 8, 0],
  [[14, 0, 0], 24, 18],
  [[22, 0, 0], 18, 22],
])('under LifeSuper, %j above a cell in state %i makes it %i', (above, state, expected) => {
  const rows = [above, [0, state, 0]]
  const universe = createUniverse({
    pattern: createPattern({ rows, rule: 'LifeSuper', marks: true }),
  })
  universe.step()
  expect(universe.get(1, 1)).toBe(expected)
})

// The results are bgolly 5.1's too.
it.each([
  ['B/SVSuper', '.P$Q!', 16],
  ['B/SHSuper', '.P$Q!', 16],
  ['B/SHSuper', 'QP!', 14],
  ['B/SSuper', '.P$Q!', 14],
])('under %s, the label in %s sees its own neighbourhood', (rule, data, expected) => {
  const universe = createUniverse({ pattern: `x = 2, y = 2, rule = ${rule}\n${data}` })
  universe.step()
  expect([universe.get(1, 0), universe.toPattern().rule]).toEqual([expected, rule])
})
