import { describe, expect, it } from 'vitest'
import { describeConformance } from '../../../test/conformance'
import { picture, soup } from '../../../test/examples'
import { DEFAULT_MEMORY_LIMIT } from '../../limits'
import { treeOf } from '../../pattern/cellWriter'
import { cellsOf, type Cell } from '../../pattern/tree'
import { withEveryFamily } from '../../rules/families'
import { parseRule } from '../../rules/parseRule'
import { advance } from '../hashlife/test/patterns'
import type { Stepper } from '../stepper'
import { ByteStepper } from './byteStepper'
import { memoKernel } from './memoKernel'

describeConformance('byte tiles', (setup) => new ByteStepper(setup, memoKernel(setup.rule)))

function start(text: string, cells: Cell[]) {
  const { rule } = parseRule(text, withEveryFamily())
  const setup = { rule, algorithm: 'direct', memoryLimit: DEFAULT_MEMORY_LIMIT } as const
  const stepper = new ByteStepper(setup, memoKernel(rule))
  stepper.restore(treeOf(cells))
  return stepper
}

const listing = (stepper: Stepper) => [...cellsOf(stepper.snapshot())].join(' ')

describe('byte tiles', () => {
  it('step only the cells near an ant, however much it has painted', () => {
    const stepper = start('Langtons-Ant', [[0, 0, 2]])
    advance(stepper, 5000)
    expect(stepper.work).toBeLessThan(5000 * 25)
  })

  it('take an edit in the middle of a generation', () => {
    const cells = soup({ x: 0, y: 0, width: 128, height: 128 }, 2, 1)
    const [hurried, calm] = [start('B3/S23', cells), start('B3/S23', cells)]
    for (let edit = 0; edit < 12; edit++) {
      for (let call = 0; call < 3 * edit; call++) advance(calm, hurried.step(1, 0))
      expect(listing(hurried)).toBe(listing(calm))
      for (const cell of picture('ooo/o..', 11 * edit, 140 - 13 * edit)) {
        for (const stepper of [hurried, calm]) stepper.set(...cell)
      }
    }
  })

  it('match a bookmark only in the same turn of a rule that alternates', () => {
    // A lone cell stays as it is in both turns.
    const stepper = start('B012345678/S', [[0, 0, 1]])
    const bookmark = stepper.bookmark()
    advance(stepper, 1)
    expect([listing(stepper), bookmark.matches()]).toEqual(['0,0,1', false])
    advance(stepper, 1)
    expect(bookmark.matches()).toBe(true)
  })
})
