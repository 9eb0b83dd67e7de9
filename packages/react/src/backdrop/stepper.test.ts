import { cellsOf, sameCells, sampleTree, treeOf } from '@engine/pattern'
import { parseRule } from '@engine/rules'
import { expect, test } from 'vitest'
import { describeConformance } from '../../../engine/test/conformance'
import { readRule } from './readRule'
import { RowStepper } from './stepper'

/** Only stepping and editing are the stepper's. All else that the suite asks is read from its cells. */
function asStepper({ rule, memoryLimit }) {
  const stepper = new RowStepper(rule.table, memoryLimit)
  const cells = () => {
    const all = []
    stepper.forEach((x, y) => all.push([x, y, 1]))
    return all
  }
  const snapshot = () => treeOf(cells())
  return {
    step: (generations, deadline) => stepper.step(generations, deadline),
    set: (x, y, state) => stepper.set(x, y, state === 1),
    restore(tree) {
      stepper.keep(() => false)
      for (const [x, y] of cellsOf(tree)) stepper.set(x, y, true)
    },
    snapshot,
    get: (x, y) => Number(cells().some((cell) => cell[0] === x && cell[1] === y)),
    population: () => cells().length,
    bounds: () => snapshot().bounds,
    sample: (viewport, out) => out.set(sampleTree(snapshot(), viewport)),
    bookmark() {
      const bookmarked = snapshot()
      return { matches: () => sameCells(bookmarked, snapshot()) }
    },
    dispose() {},
  }
}

describeConformance("the backdrop's stepper", asStepper, {
  grids: false,
  generations: false,
  tinyMemoryLimit: 2 ** 16,
})

test.each(['B3/S23', 'b36/s23', 'B2/S', 'B/S012345678', 'B3678S34678'])(
  '%s is read as the engine reads it',
  (rule) => expect(readRule(rule)).toEqual(parseRule(rule).rule.table),
)

test.each(['B03/S23', 'B3/S23/4', 'B3/S23H', 'B3/S23:T9,9', 'B2-a/S12', 'B9/S', '23/3', ''])(
  '"%s" is refused',
  (rule) => expect(() => readRule(rule)).toThrow('B/S rules'),
)
