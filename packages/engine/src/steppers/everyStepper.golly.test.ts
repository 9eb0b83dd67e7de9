import { existsSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { GOLLY_5, hasBgolly, race } from '../../test/bgolly'
import { ruleFamilies } from '../../test/examples'
import { furtherRules, soupOf } from '../../test/furtherExamples'

/** Before it had an algorithm for History, Golly had a rule table for Life's. */
const HISTORY_TABLE = '/usr/share/golly/Rules/LifeHistory.rule'

const boards = fc.constantFrom('', ':T24,14', ':P24,14', ':K24*,14', ':C24,14', ':S16')
const tubes = fc.constantFrom(':T0,14', ':T24,0', ':P0,14', ':P24,0')
const spellings = (...names: string[]) =>
  fc.oneof(...names.map((name) => ruleFamilies[name])).map(({ spelling }) => spelling)

function expectAgreement(algorithm, rules, suffixes, ruleFile?: string) {
  fc.assert(
    fc.property(rules, suffixes, fc.nat(), (rule, suffix, seed) => {
      const pattern = { ...soupOf(rule + suffix, seed), generation: seed % 2 }
      const { ours, theirs } = race(pattern, 7, algorithm, ruleFile)
      expect(ours).toBe(theirs)
    }),
    { seed: 2005, numRuns: 12, endOnFailure: true },
  )
}

describe.skipIf(!hasBgolly)('soups against bgolly', () => {
  const twoStates = spellings('totalistic', 'von Neumann', 'hexagonal', 'isotropic', 'MAP')
  it("of Life's family", () => expectAgreement('QuickLife', twoStates, boards))
  it('of Generations', () =>
    expectAgreement('Generations', fc.constantFrom('/2/3', '345/2/4', '34/2/25H'), boards))
  it('with B0', () => expectAgreement('QuickLife', furtherRules.B0, fc.oneof(boards, tubes)))
  it('of even Wolfram rules, which are all that it has', () => {
    const even = furtherRules.Wolfram.filter((rule) => /[02468]$/.test(rule))
    return expectAgreement('QuickLife', even, boards)
  })
  it('in tubes', () => expectAgreement('QuickLife', twoStates, tubes))
  it.runIf(existsSync(HISTORY_TABLE))('of LifeHistory', () =>
    expectAgreement(
      'RuleLoader',
      fc.constant('LifeHistory'),
      boards,
      readFileSync(HISTORY_TABLE, 'latin1'),
    ),
  )
})

describe.skipIf(!GOLLY_5)('soups against the bgolly in GOLLY_5', () => {
  it.each(['History', 'Super'])('of %s', (kind) =>
    expectAgreement('Super', furtherRules[kind], fc.oneof(boards, tubes)),
  )
})
