import { describe, expect, it } from 'vitest'
import { describeConformance } from '../../../test/conformance'
import { picture, soup } from '../../../test/examples'
import { DEFAULT_MEMORY_LIMIT } from '../../limits'
import { treeOf } from '../../pattern/cellWriter'
import { cellsOf, type Cell } from '../../pattern/tree'
import { withEveryFamily } from '../../rules/families'
import { parseRule } from '../../rules/parseRule'
import { HashLifeStepper } from '../hashlife/hashLifeStepper'
import { stateLeaves } from '../hashlife/states/stateLeaves'
import { advance } from '../hashlife/test/patterns'
import type { Stepper } from '../stepper'
import { intoHashLife } from './intoHashLife'
import { QuadStepper } from './quadStepper'

describeConformance('quads', (setup) => new QuadStepper(setup), { grids: false })

const ruleOf = (text: string) => parseRule(text, withEveryFamily()).rule
const listing = (stepper: Stepper) => [...cellsOf(stepper.snapshot())].join(' ')

function start(text: string, cells: Cell[], memoryLimit = DEFAULT_MEMORY_LIMIT) {
  const stepper = new QuadStepper({ rule: ruleOf(text), algorithm: 'direct', memoryLimit })
  stepper.restore(treeOf(cells))
  return stepper
}

describe('quads', () => {
  it('step only the windows near an ant, however much it has painted', () => {
    const stepper = start('Langtons-Ant', [[0, 0, 2]])
    advance(stepper, 20_000)
    expect(stepper.work).toBeLessThan(20_000 * 8)
  })

  it('count no work for finding that restored cells are still', () => {
    const stepper = start(
      'WireWorld',
      picture('o'.repeat(500)).map(([x, y]) => [x, y, 3]),
    )
    advance(stepper, 10)
    expect([stepper.work, stepper.population()]).toEqual([0, 500])
  })

  it('take an edit in the middle of a generation', () => {
    const cells = soup({ x: 0, y: 0, width: 200, height: 200 }, 2, 1)
    const [hurried, calm] = [start('B3/S23', cells), start('B3/S23', cells)]
    const steps = Array.from({ length: 12 }, (_, edit) => {
      const done = hurried.step(1, 0)
      advance(calm, done)
      for (const cell of picture('ooo/o..', 16 * edit - 1, 191 - 16 * edit)) {
        for (const stepper of [hurried, calm]) stepper.set(...cell)
      }
      return done
    })
    for (const stepper of [hurried, calm]) advance(stepper, 3)
    expect(new Set(steps)).toEqual(new Set([0, 1]))
    expect(listing(hurried)).toBe(listing(calm))
  })

  it('reuse the tiles that gliders have left, in the paths of others', () => {
    const fleet = (x: number) =>
      [0, 200, 400].flatMap((gap) => picture('.o./..o/ooo', x + gap, x + gap))
    const stepper = start('B3/S23', fleet(0), 2 ** 17)
    advance(stepper, 4 * 5000)
    expect(listing(stepper)).toBe(listing(start('B3/S23', fleet(5000))))
  })

  it('refuse an edit whose margins have no room, and keep their cells', () => {
    const stepper = start('B3/S23', picture('oo/oo', 8, 8), 2 ** 12)
    const before = listing(stepper)
    expect(() => stepper.set(0, 0, 1)).toThrow(expect.objectContaining({ code: 'out-of-memory' }))
    expect([stepper.get(0, 0), listing(stepper)]).toEqual([0, before])
  })

  it.each([
    ['simd', 4],
    ['simd', 5],
    ['plain', 5],
  ] as const)('move into %s HashLife after %i generations', (kind, generations) => {
    const near = soup({ x: -40, y: -7, width: 70, height: 50 }, 4, 1)
    const quads = start('WireWorld', [...near, [2 ** 50, -(2 ** 40), 3]])
    const hashLife = new HashLifeStepper(
      stateLeaves(ruleOf('WireWorld'), kind),
      DEFAULT_MEMORY_LIMIT,
    )
    advance(quads, generations)
    expect(intoHashLife(quads, hashLife)).toBe(true)
    for (const stepper of [quads, hashLife]) advance(stepper, 50)
    expect(listing(hashLife)).toBe(listing(quads))
  })
})
