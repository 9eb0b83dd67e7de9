import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { picture, ruleFamilies, soup } from '../../../test/examples'
import { GridStepper } from '../grid/gridStepper'
import { DEFAULT_MEMORY_LIMIT, MAX_COORDINATE } from '../../limits'
import { treeOf } from '../../pattern/cellWriter'
import { cellsOf, type Cell } from '../../pattern/tree'
import { circuitOf } from '../../rules/life/circuit'
import { parseRule } from '../../rules/parseRule'
import type { StepperSetup } from '../stepper'
import { PlaneStepper } from './planeStepper'
import { emitKernel } from './simd'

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
  // A module that did not compile would only be slow, since the plain kernel would take over.
  it.each(Object.entries(ruleFamilies))('has valid WebAssembly for %s rules', (_, rules) => {
    fc.assert(
      fc.property(rules, (rule) => WebAssembly.validate(emitKernel(circuitOf(rule)))),
      { seed: 1, numRuns: 2 },
    )
  })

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
      const before = plane.work
      plane.step(1000, Infinity)
      return plane.work - before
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

  // Tiles fall asleep only now and then, so these try every moment of that cycle.
  describe.each([16, 17, 18, 19, 20, 21, 22, 23])('at generation %i', (generation) => {
    function startGlider() {
      const plane = start(picture(GLIDER))
      plane.step(generation, Infinity)
      return plane
    }
    function expectGliderAlone(plane: PlaneStepper) {
      plane.step(40 - generation, Infinity)
      expect([...cellsOf(plane.snapshot())]).toEqual(picture(GLIDER, 10, 10))
      plane.step(1, Infinity)
      expect(plane.population()).toBe(5)
    }

    it('lets a drawn cell die for good', () => {
      const plane = startGlider()
      plane.set(200, 200, 1)
      expectGliderAlone(plane)
    })

    it('goes on once the cause of a refusal is erased', () => {
      const plane = startGlider()
      const blinker = picture('ooo', 0, -MAX_COORDINATE)
      for (const [x, y] of blinker) plane.set(x, y, 1)
      expect(() => plane.step(1, Infinity)).toThrow('past the coordinate limit')
      for (const [x, y] of blinker) plane.set(x, y, 0)
      expectGliderAlone(plane)
    })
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
