import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { soup } from '../../../test/examples'
import { DEFAULT_MEMORY_LIMIT } from '../../limits'
import { treeOf } from '../../pattern/cellWriter'
import { cellsOf, type Cell } from '../../pattern/tree'
import { readLarger } from '../../rules/larger/readLarger'
import { spell, stepNaively, type LargerSpec } from '../../rules/larger/test/naiveLarger'
import { SHAPES, specs } from '../../rules/larger/test/specs'
import { refuser } from '../../rules/parseRule'
import type { Grid } from '../../topology/grid'
import { ByteStepper } from '../bytes/byteStepper'
import { advance } from '../hashlife/test/patterns'
import type { KernelKind } from '../kernel/support'
import { largerKernel } from './largerKernel'
import { planOf } from './plan'

const KINDS = ['simd', 'plain'] as const
const read = (text: string) => readLarger(text, refuser(text))!

function run(
  text: string,
  kind: KernelKind,
  cells: Cell[],
  steps: number,
  grid?: Grid,
  generation = 0,
) {
  const rule = read(text)
  const setup = {
    rule,
    grid,
    generation,
    algorithm: 'auto',
    memoryLimit: DEFAULT_MEMORY_LIMIT,
  } as const
  const stepper = new ByteStepper(setup, largerKernel(rule, kind))
  stepper.restore(treeOf(cells))
  advance(stepper, steps)
  return [...cellsOf(stepper.snapshot())]
}

function expectAgreement(spec: LargerSpec, grid: Grid | undefined, seed: number, steps = 3) {
  const area = grid
    ? { x: 0, y: 0, width: grid.columns, height: grid.rows }
    : { x: -9, y: -4, width: 14, height: 9 }
  const cells = soup(area, spec.states, seed)
  const margin = grid ? 0 : steps * spec.range * (spec.shape === 'L' ? 2 : 1)
  const field = {
    x: area.x - margin,
    y: area.y - margin,
    width: area.width + 2 * margin,
    height: area.height + 2 * margin,
    wraps: grid?.topology === 'torus',
  }
  const expected = stepNaively(spec, cells, field, steps).join(' ')
  for (const kind of KINDS)
    expect(run(spell(spec), kind, cells, steps, grid).join(' ')).toBe(expected)
}

const boards = fc.option(
  fc.record({
    topology: fc.constantFrom('torus' as const, 'bounded' as const),
    columns: fc.constantFrom(16, 33, 70),
    rows: fc.constantFrom(16, 19),
  }),
  { nil: undefined, freq: 3 },
)

describe.each([false, true])('both kernels against naive counting, B0 %s', (b0) => {
  it.each(SHAPES)('N%s', (shape) => {
    fc.assert(
      fc.property(specs({ shape, b0 }), boards, fc.nat(), (spec, grid, seed) =>
        expectAgreement(spec, grid, seed, 2 + (seed % 2)),
      ),
      { seed: shape.charCodeAt(0), numRuns: shape === 'W' ? 24 : 4, endOnFailure: true },
    )
  })
})

describe('a long range', () => {
  it('counts past 16 bits', () => {
    const spec = {
      range: 16,
      states: 3,
      shape: 'G',
      survival: [[30_000, 34_500]],
      birth: [[33_000, 70_000]],
    }
    expect(planOf(read(spell(spec)).neighbourhood).laneBits).toBe(32)
    expectAgreement(spec, { topology: 'torus', columns: 36, rows: 32 }, 1, 2)
  })

  it.each([
    ['M', 1001 ** 2 - 1],
    ['N', 2 * 500 * 501],
    ['H', 3 * 500 * 501],
    ['*', 8 * 500],
  ])('reaches all of N%s at range 500, with a few taps', (shape, neighbours) => {
    const rule = read(`R500,C2,S,B1,N${shape}`)
    const setup = { rule, algorithm: 'auto', memoryLimit: DEFAULT_MEMORY_LIMIT } as const
    const stepper = new ByteStepper(setup, largerKernel(rule))
    stepper.set(7, -3, 1)
    advance(stepper, 1)
    expect(stepper.population()).toBe(neighbours)
    expect(stepper.bounds()).toEqual({ x: -493, y: -503, width: 1001, height: 1001 })
    expect(planOf(rule.neighbourhood).taps.length).toBeLessThanOrEqual(64)
  })
})

describe('B0', () => {
  it('goes on from an odd generation', () => {
    const [rule, cells] = ['R2,C2,S3-9,B0-5', soup({ x: 0, y: 0, width: 9, height: 9 }, 2, 1)]
    const halfway = run(rule, 'simd', cells, 1)
    expect(run(rule, 'simd', halfway, 2, undefined, 1)).toEqual(run(rule, 'simd', cells, 3))
  })
})

describe("Moore's neighbourhood", () => {
  const bugs = { range: 5, states: 2, shape: 'M', survival: [[33, 57]], birth: [[34, 45]] }

  it.each([10, 37, 64])('agrees on a torus %i wide, as it falls asleep and wraps', (columns) => {
    expectAgreement(bugs, { topology: 'torus', columns, rows: 24 }, columns, 40)
  })

  it('steps a busy torus as a whole, across two searches for changes', () => {
    const cells = soup({ x: 0, y: 0, width: 40, height: 33 }, 3, 1)
    const [whole, byTiles] = KINDS.map((kind) =>
      run('R2,C3,S1-12,B1-12', kind, cells, 131, { topology: 'torus', columns: 40, rows: 33 }),
    )
    expect(whole.length).toBeGreaterThan(300)
    expect(whole).toEqual(byTiles)
  })

  it.each([
    ['torus', 300, 290],
    ['torus', 1100, 280],
    ['bounded', 300, 290],
  ] as const)(
    'counts past 16 bits on a %s of %i×%i, as the plain kernel does',
    (topology, columns, rows) => {
      const grid = { topology, columns, rows }
      const cells = soup({ x: 0, y: 0, width: columns, height: rows }, 2, 1)
      const [simd, plain] = KINDS.map((kind) =>
        run('R140,C2,S1-39400,B20000-39500', kind, cells, 1, grid),
      )
      expect(simd.length).toBeGreaterThan(1000)
      expect(simd.join() === plain.join()).toBe(true)
    },
  )
})

describe('a weight for dead cells', () => {
  const weights = [1, 1, 1, 1, 0, 1, 1, 1, 1]
  const spec = {
    range: 1,
    states: 2,
    shape: 'W',
    weights,
    stateWeights: [1, 2],
    survival: [[10, 11]],
  }

  it('counts everywhere, past dead edges too', () => {
    const life = { ...spec, birth: [[11, 11]] }
    expectAgreement(life, undefined, 1)
    expectAgreement(life, { topology: 'bounded', columns: 20, rows: 9 }, 1)
  })

  it('may fill empty space, which takes a finite board', () => {
    const rule = spell({ ...spec, birth: [[8, 8]] })
    expect(run(rule, 'simd', [], 1, { topology: 'torus', columns: 90, rows: 40 })).toHaveLength(
      3600,
    )
    expect(() => run(rule, 'simd', [], 1)).toThrow('fills empty space')
  })
})
