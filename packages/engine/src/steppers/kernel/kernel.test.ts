import fc from 'fast-check'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { picture, ruleFamilies, soup } from '../../../test/examples'
import { Reference } from '../../../test/reference'
import type { Grid } from '../../topology/grid'
import { DEFAULT_MEMORY_LIMIT } from '../../limits'
import { treeOf } from '../../pattern/cellWriter'
import { cellsOf, type Cell } from '../../pattern/tree'
import { circuitOf } from '../../rules/life/circuit'
import { parseRule } from '../../rules/parseRule'
import { GRID_KERNEL } from '../grid/recipe'
import { TILE_KERNEL } from '../plane/recipe'

const LARGE: Grid = { topology: 'torus', columns: 4200, rows: 4200 }
const SMALL: Grid = { topology: 'torus', columns: 64, rows: 64 }
const cells = soup({ x: 20, y: 20, width: 20, height: 20 }, 2, 1)

/** The engine as a new realm has it, where WebAssembly refuses one thing and counts the rest. */
async function freshEngine(refused?: 'Module' | 'Memory') {
  const made = { Module: 0, Memory: 0, Instance: 0 }
  const counted = Object.keys(made).map((key) => {
    const name = key as keyof typeof made
    const construct = (target: new () => object, options: unknown[]) => {
      made[name]++
      if (name === refused) throw new RangeError('Refused')
      return Reflect.construct(target, options)
    }
    return [name, new Proxy(WebAssembly[name] as new () => object, { construct })]
  })
  vi.stubGlobal('WebAssembly', Object.fromEntries(counted))
  vi.resetModules()
  const { createDirectStepper } = await import('../createDirectStepper')
  const { activeKernel } = await import('./support')

  function start(initial: Cell[], grid?: Grid, ruleText = 'B3/S23') {
    const { rule } = parseRule(ruleText)
    const stepper = createDirectStepper({
      rule,
      grid,
      algorithm: 'direct',
      memoryLimit: DEFAULT_MEMORY_LIMIT,
    })
    stepper.restore(treeOf(initial))
    return stepper
  }
  function expectCorrect(grid?: Grid, ruleText = 'B3/S23') {
    const stepper = start(cells, grid, ruleText)
    const reference = new Reference(parseRule(ruleText).rule, undefined, cells)
    reference.step(stepper.step(5, Infinity))
    expect([...cellsOf(stepper.snapshot())]).toEqual(reference.cells())
  }
  return { made, activeKernel, start, expectCorrect }
}

const modulesOf = (rule) => [GRID_KERNEL, TILE_KERNEL].map(({ emit }) => emit(circuitOf(rule)))

afterEach(() => vi.unstubAllGlobals())

describe('the SIMD kernel', () => {
  // A module that did not compile would only be slow, since the plain kernel would take over.
  it.each(Object.entries(ruleFamilies))('is valid WebAssembly for %s rules', (_, rules) => {
    fc.assert(
      fc.property(rules, (rule) => modulesOf(rule).every((bytes) => WebAssembly.validate(bytes))),
      { seed: 1, numRuns: 5 },
    )
  })

  it.each(['B3/S23', 'B3678/S34678', 'B3/S2-i34q', '/2/3'])(
    'takes under 4 kB for a board under %s',
    (rule) => {
      expect(GRID_KERNEL.emit(circuitOf(parseRule(rule).rule)).length).toBeLessThan(4096)
    },
  )

  it('gives any number of small universes one memory, and a large one its own', async () => {
    const { made, activeKernel, start, expectCorrect } = await freshEngine()
    for (let count = 0; count < 500; count++)
      start(cells, count % 2 ? SMALL : undefined).step(1, Infinity)
    expect(activeKernel()).toBe('simd')
    expect(made).toMatchObject({ Memory: 1, Instance: 2 })
    expectCorrect(LARGE)
    expect(made).toMatchObject({ Memory: 2, Instance: 3 })
  })

  it('keeps a plane right as it outgrows the shared memory and comes back', async () => {
    const { made, start, expectCorrect } = await freshEngine()
    const sparks = Array.from({ length: 20_000 }, (_, index): Cell => [32 * index + 16, 100, 1])
    const stepper = start([...picture('.o./..o/ooo'), ...sparks])
    for (let turn = 0; turn < 4; turn++) {
      stepper.step(4, Infinity)
      expectCorrect(SMALL)
    }
    expect(made.Memory).toBeGreaterThan(1)
    expect([...cellsOf(stepper.snapshot())]).toEqual(picture('.o./..o/ooo', 4, 4))
  })

  it('keeps the rules in recent use, and forgets the rest', async () => {
    const { made, start } = await freshEngine()
    const compiles = (rule: string) => {
      const before = made.Module
      start([], SMALL, rule)
      return made.Module > before
    }
    expect([compiles('B3/S23'), compiles('B36/S23'), compiles('B3/S23')]).toEqual([
      true,
      true,
      false,
    ])
    for (let states = 3; states < 40; states++) compiles(`/2/${states}`)
    expect([compiles('/2/39'), compiles('B3/S23')]).toEqual([false, true])
  })
})

describe('the plain kernel', () => {
  it('takes over where compiling is refused, which is tried once', async () => {
    const { made, activeKernel, expectCorrect } = await freshEngine('Module')
    expectCorrect(undefined)
    expectCorrect(SMALL, 'B36/S23')
    expect(activeKernel()).toBe('plain')
    expect(made.Module).toBe(1)
  })

  it('takes over where there is no WebAssembly', async () => {
    const { activeKernel, expectCorrect } = await freshEngine()
    vi.stubGlobal('WebAssembly', undefined)
    expectCorrect(SMALL)
    expect(activeKernel()).toBe('plain')
  })

  it('takes over where no WebAssembly memory is left', async () => {
    const { made, expectCorrect } = await freshEngine('Memory')
    expectCorrect(undefined)
    expectCorrect(LARGE)
    expect(made).toMatchObject({ Memory: 2, Instance: 0 })
  })
})
