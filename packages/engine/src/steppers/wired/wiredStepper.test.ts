import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { casesOf } from '../../../test/cases'
import { grids, soup } from '../../../test/examples'
import { alternating, placedRules, plainBoards } from '../../../test/furtherExamples'
import { naiveRule } from '../../../test/naiveRules'
import { Reference } from '../../../test/reference'
import { DEFAULT_MEMORY_LIMIT } from '../../limits'
import { treeOf } from '../../pattern/cellWriter'
import { cellsOf } from '../../pattern/tree'
import { everyFamily } from '../../rules/families'
import { formatRule } from '../../rules/formatRule'
import { parseRule } from '../../rules/parseRule'
import { gridRect } from '../../topology/grid'
import { wiredStepper } from './wiredStepper'

const anyBoard = fc.oneof(...Object.values(grids)).map((grid) => formatRule('', grid))
const UNCHANGING = 'M0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15'

describe.each(['simd', 'plain'])('on the %s kernel', (kind) => {
  function start(text, suffix, generation, cellsFor) {
    const { rule, grid } = parseRule(text + suffix, { families: everyFamily })
    const setup = { rule, grid, generation, algorithm: 'direct', memoryLimit: DEFAULT_MEMORY_LIMIT }
    const stepper = wiredStepper(setup, kind)
    const cells = cellsFor(rule, grid)
    stepper.restore(treeOf(cells))
    const reference = Object.assign(new Reference(naiveRule(text), grid, cells), { generation })
    function agrees(generations) {
      reference.step(stepper.step(generations, Infinity))
      expect([...cellsOf(stepper.snapshot())].join(' ')).toBe(reference.cells().join(' '))
      expect(stepper.population()).toBe(reference.cells().length)
    }
    return { stepper, reference, agrees }
  }

  it.each([
    ['alternating', alternating, anyBoard],
    ['triangular', placedRules.triangular, plainBoards],
    ['alternating triangular', placedRules['alternating triangular'], plainBoards],
    ['Margolus', placedRules.Margolus, plainBoards],
  ])('runs %s rules from either parity, through a restore', (_, rules, boards) => {
    const suffixes = fc.oneof(fc.constant(''), boards)
    fc.assert(
      fc.property(rules, suffixes, fc.nat(), (text, suffix, seed) => {
        const area = { x: -(seed % 17), y: -(seed % 11), width: 14, height: 9 }
        const { stepper, agrees } = start(text, suffix, seed % 3, ({ states }, grid) =>
          soup(grid ? gridRect(grid) : area, states, seed),
        )
        agrees(3)
        stepper.restore(stepper.snapshot())
        agrees(2)
      }),
      { seed: 1987, numRuns: casesOf(20), endOnFailure: true },
    )
  })

  it('wakes the next tile for a triangle that is two columns from it', () => {
    for (let x = 24; x < 40; x++) start('B1/SLR', '', 0, () => [[x, 15, 1]]).agrees(4)
  })

  it.each([':T2,520', ':T2,528'])('knows odd rows on %s, which is stepped in batches', (suffix) =>
    start('B1/S12LE', suffix, 0, (_, grid) => soup(gridRect(grid), 2, 1)).agrees(2),
  )

  it('takes an edit to sleeping tiles in an odd generation', () => {
    const { stepper, reference, agrees } = start('B3/S23|B36/S125', '', 0, () => [])
    agrees(21)
    for (const cell of soup({ x: 28, y: 28, width: 8, height: 8 }, 2, 1)) {
      for (const target of [stepper, reference]) target.set(...cell)
    }
    agrees(20)
  })

  it.each(['', ':T8,8'])('matches a bookmark only at the same parity, on "%s"', (suffix) => {
    const { stepper } = start(UNCHANGING, suffix, 0, () => [[3, 3, 1]])
    const bookmark = stepper.bookmark()
    const matches = [1, 2, 3].map(() => stepper.step(1, Infinity) && bookmark.matches())
    expect(matches).toEqual([false, true, false])
  })
})
