import { describe, expect, it } from 'vitest'
import { picture, soup } from '../../../test/examples'
import { GridStepper } from '../grid/gridStepper'
import { DEFAULT_MEMORY_LIMIT, MAX_COORDINATE } from '../../limits'
import { treeOf } from '../../pattern/cellWriter'
import { cellsOf, type Cell } from '../../pattern/tree'
import { parseRule } from '../../rules/parseRule'
import type { StepperSetup } from '../stepper'
import { PlaneStepper } from './planeStepper'

const GLIDER = '.o./..o/ooo'

const setupOf = (rule: string, memoryLimit = DEFAULT_MEMORY_LIMIT): StepperSetup => ({
  rule: parseRule(rule).rule,
  algorithm: 'direct',
  memoryLimit,
})

function start(cells: Cell[], setup = setupOf('B3/S23')) {
  const plane = new PlaneStepper(setup, 'simd')
  plane.restore(treeOf(cells))
  return plane
}

describe('PlaneStepper', () => {
  it('frees the tiles that a glider leaves', () => {
    const plane = start(picture(GLIDER))
    plane.step(10_000, Infinity)
    expect(plane.bounds()).toEqual({ x: 2500, y: 2500, width: 3, height: 3 })
    expect(plane.tileCount).toBeLessThanOrEqual(4)
  })

  it('frees every tile of a pattern that dies', () => {
    const plane = start(picture('oo', 31, 31))
    plane.step(20, Infinity)
    expect(plane.tileCount).toBe(0)
  })

  it('spends no work on still lifes and blinkers', () => {
    const ash = Array.from({ length: 50 }, (_, index) =>
      picture(index % 2 ? 'ooo' : 'oo/oo', -100 - 21 * index, 31),
    ).flat()
    const work = [ash, []].map((cells) => {
      const plane = start([...cells, ...picture(GLIDER)])
      plane.step(20, Infinity)
      const before = plane.tileSteps
      plane.step(1000, Infinity)
      return plane.tileSteps - before
    })
    expect(work[0]).toBe(work[1])
  })

  it('refuses an edit past the memory limit, and keeps its cells', () => {
    const plane = start([], setupOf('B3/S23', 20_000))
    let count = 0
    expect(() => {
      for (; count < 100; count++) plane.set(100 * count, 0, 1)
    }).toThrow('The pattern needs more than the memory limit of 20,000 bytes.')
    expect(plane.population()).toBe(count)
  })

  it('refuses a blinker that would cross the coordinate limit only in its other phase', () => {
    const plane = start(picture('ooo', 0, -MAX_COORDINATE))
    expect(() => plane.step(100, Infinity)).toThrow('past the coordinate limit')
  })

  // The naive reference is too slow for the long, crowded runs in which tiles sleep and wake.
  it.each(['B3/S23', 'B36/S23', 'B3/S2-i34q', 'B2/S', '345/2/4', '23/3/5'])(
    'agrees with a large finite board on a soup of %s',
    (rule) => {
      const setup = setupOf(rule)
      const cells = soup({ x: 400, y: 400, width: 200, height: 200 }, setup.rule.states, 7)
      const plane = start(cells, setup)
      const board = new GridStepper(
        { topology: 'bounded', columns: 1000, rows: 1000 },
        setup,
        'simd',
      )
      board.restore(treeOf(cells))
      for (let generations = 1; generations < 28; generations++) {
        for (const stepper of [plane, board]) {
          stepper.step(generations, Infinity)
          stepper.set(400 + 7 * generations, 511, 1)
        }
        expect(plane.population()).toBe(board.population())
      }
      expect([...cellsOf(plane.snapshot())].join(' ')).toBe(
        [...cellsOf(board.snapshot())].join(' '),
      )
    },
  )
})
