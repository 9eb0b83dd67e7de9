import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { LifeErrorCode } from '../src/errors'
import type { Grid } from '../src/topology/grid'
import { DEFAULT_MEMORY_LIMIT, MAX_COORDINATE, MIB } from '../src/limits'
import { treeOf } from '../src/pattern/cellWriter'
import { translate } from '../src/pattern/move'
import { cellsOf, type Cell } from '../src/pattern/tree'
import { parseRule } from '../src/rules/parseRule'
import { LIFE, type Rule } from '../src/rules/rule'
import type { Stepper, StepperFactory, StepperSetup } from '../src/steppers/stepper'
import { casesOf } from './cases'
import { grids, picture, ruleFamilies, soup } from './examples'
import { Reference } from './reference'

/** What a stepper can run. Every stepper runs two-state rules on the infinite plane. */
export interface ConformanceOptions {
  /** Finite boards of every topology. The default is true. */
  grids?: boolean
  /** Rules of more than two states. The default is true. */
  generations?: boolean
  /** Overrides for every stepper made, such as `algorithm` or a tight `memoryLimit`. */
  setup?: Partial<StepperSetup>
  /** A limit that holds a small pattern, but not one that grows without end. The default is 1 MiB. */
  tinyMemoryLimit?: number
  /** It is meant for small boards, and so is spared the long runs and the vast boards. */
  slow?: boolean
}

const GLIDER = '.o./..o/ooo'
const life = parseRule(LIFE).rule

function advance(stepper: Stepper, generations: number) {
  while (generations > 0) generations -= stepper.step(generations, Infinity)
}

const cellsIn = (stepper: Stepper) => [...cellsOf(stepper.snapshot())]

function expectSame(stepper: Stepper, reference: Reference) {
  const cells = reference.cells()
  expect(cellsIn(stepper).join(' ')).toBe(cells.join(' '))
  expect(stepper.population()).toBe(cells.length)
  expect(stepper.bounds()).toEqual(reference.bounds())
}

const refusal = (code: LifeErrorCode) => expect.objectContaining({ name: 'LifeError', code })

/** Steps until the stepper refuses, and returns how many generations it did. */
function runUntilRefused(stepper: Stepper, code: LifeErrorCode, most: number): number {
  let done = 0
  expect(() => {
    while (done < most) done += stepper.step(Math.min(16, most - done), Infinity)
  }).toThrow(refusal(code))
  return done
}

/** The one suite that every stepper passes: it must agree with the naive reference. */
export function describeConformance(
  name: string,
  factory: StepperFactory,
  options: ConformanceOptions = {},
) {
  const { grids: hasGrids = true, generations = true, tinyMemoryLimit = MIB, slow } = options
  const families = Object.entries(ruleFamilies).filter(
    ([family]) => generations || family !== 'Generations',
  )
  const anyRule = fc.oneof(...families.map(([, rules]) => rules))
  const anyBoard = hasGrids
    ? fc.option(fc.oneof(...Object.values(grids)), { nil: undefined, freq: 2 })
    : fc.constant(undefined)
  const seeds = fc.nat()
  const strides = fc.array(fc.integer({ min: 1, max: 11 }), { minLength: 2, maxLength: 3 })

  function start(cells: Cell[], rule = life, grid?: Grid, more: Partial<StepperSetup> = {}) {
    const usual = { algorithm: 'auto', memoryLimit: DEFAULT_MEMORY_LIMIT } as const
    const stepper = factory({ ...usual, ...options.setup, rule, grid, ...more })
    stepper.restore(treeOf(cells))
    return { stepper, reference: new Reference(rule, grid, cells) }
  }

  /** A soup that fills the board, or lies across the axes of the plane. */
  function startSoup(rule: Rule, grid: Grid | undefined, seed: number) {
    const area = grid
      ? { x: 0, y: 0, width: grid.columns, height: grid.rows }
      : { x: -(seed % 37), y: -(seed % 19), width: 36, height: 18 }
    return { area, ...start(soup(area, rule.states, seed), rule, grid) }
  }

  function expectAgreement({ stepper, reference }: ReturnType<typeof start>, steps: number[]) {
    for (const count of steps) {
      advance(stepper, count)
      reference.step(count)
      expectSame(stepper, reference)
    }
  }

  const check = <T>(property: fc.IProperty<T>, numRuns: number) =>
    fc.assert(property, { seed: 1970, numRuns: casesOf(numRuns) })

  describe(`${name} on the plane`, () => {
    it.each(families)('runs %s rules', (_, rules) => {
      check(
        fc.property(rules, seeds, strides, (rule, seed, steps) =>
          expectAgreement(startSoup(rule, undefined, seed), steps),
        ),
        8,
      )
    })

    it.each([
      ['the R-pentomino', '.oo/oo./.o.', 1103, 116],
      ...(slow ? [] : [['acorn', '.o...../...o.../oo..ooo', 5206, 633]]),
    ])('gives the known population of %s', (_, shape, generation, population) => {
      const { stepper } = start(picture(shape))
      advance(stepper, generation)
      expect(stepper.population()).toBe(population)
    })

    it.each([
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ])('flies a glider by %i, %i over corners at negative coordinates', (dx, dy) => {
      for (let offset = -3; offset <= 3; offset++) {
        const cells = picture(GLIDER).map(([x, y]): Cell => [
          dx * (x - 8) - 64 + offset,
          dy * (y - 8) - 128,
          1,
        ])
        expectAgreement(start(cells), [...Array(40).fill(1), 131, 64])
      }
    })

    it('wakes still lifes and blinkers that a glider hits', () => {
      for (const target of ['oo/oo', 'ooo']) {
        for (let x = 29; x < 35; x++) {
          expectAgreement(
            start([...picture(GLIDER, 10, 10), ...picture(target, x, 31)]),
            [61, 7, 30, 1, 22],
          )
        }
      }
    })

    it('takes an edit to a settled pattern', () => {
      for (const steps of [
        [1, 1, 1, 1],
        [2, 1, 5],
        [9, 2],
      ]) {
        for (const edit of [
          [40, 40, 1],
          [31, 0, 0],
          [0, 32, 0],
          [33, 1, 1],
        ] as Cell[]) {
          const run = start([...picture('ooo', 30, 0), ...picture('oo/oo', -1, 31)])
          expectAgreement(run, [20])
          run.stepper.set(...edit)
          run.reference.set(...edit)
          expectAgreement(run, steps)
        }
      }
    })

    it('does any number of generations of a pattern that has settled', () => {
      const { stepper, reference } = start([...picture('ooo', -1, 0), ...picture('oo/o.', 50, 50)])
      advance(stepper, 2 ** 50 + 1)
      reference.step(3)
      expectSame(stepper, reference)
    })

    it('runs patterns that are far apart', () => {
      const far = MAX_COORDINATE - 100
      const places = [
        [far, far],
        [-far, 2 ** 31 - 2],
        [2 ** 32 - 2, -far],
        [-2, -2],
      ]
      const { stepper, reference } = start(places.flatMap(([x, y]) => picture(GLIDER, x, y)))
      expectAgreement({ stepper, reference }, [1, 42])
      for (const [x, y] of reference.cells()) expect(stepper.get(x, y)).toBe(1)
      for (const viewport of [
        { x: far, y: far, columns: 20, rows: 20, level: 0 },
        { x: -MAX_COORDINATE, y: -MAX_COORDINATE, columns: 8, rows: 8, level: 50 },
      ]) {
        const out = new Uint8Array(viewport.columns * viewport.rows)
        stepper.sample(viewport, out)
        expect(out).toEqual(reference.sample(viewport))
      }
    })

    it.each([
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ])('stops at the coordinate limit toward %i, %i', (dx, dy) => {
      const toward = (sign: number, position: number) =>
        sign ? sign * (MAX_COORDINATE - 12 + position) : position
      const cells = picture(GLIDER).map(([x, y]): Cell => [toward(dx, x), toward(dy, y), 1])
      const { stepper, reference } = start(cells)
      const done = runUntilRefused(stepper, 'limit', 100)
      expect(done).toBeGreaterThanOrEqual(32)
      reference.step(done)
      expectSame(stepper, reference)
    })

    it('keeps a whole generation when memory runs out', () => {
      const rule = parseRule('B2/S').rule
      const cells = soup({ x: 0, y: 0, width: 16, height: 16 }, 2, 1)
      const { stepper } = start(cells, rule, undefined, { memoryLimit: tinyMemoryLimit })
      const done = runUntilRefused(stepper, 'out-of-memory', 10_000)
      const roomy = start(cells, rule, undefined, { memoryLimit: DEFAULT_MEMORY_LIMIT }).stepper
      advance(roomy, done)
      expect(done).toBeGreaterThan(0)
      expect(cellsIn(stepper).join(' ')).toBe(cellsIn(roomy).join(' '))
    })
  })

  describe(`${name} on any board`, () => {
    it('is empty at first, and stays so', () => {
      check(
        fc.property(anyBoard, (grid) => expectAgreement(start([], life, grid), [0, 5])),
        6,
      )
    })

    it('reads and writes cells between steps', () => {
      const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat(3)), { maxLength: 12 })
      check(
        fc.property(anyRule, anyBoard, seeds, edits, (rule, grid, seed, changes) => {
          const { stepper, reference, area } = startSoup(rule, grid, seed)
          for (const [column, row, state, steps] of changes) {
            const [x, y] = [area.x + (column % area.width), area.y + (row % area.height)]
            expect(stepper.get(x, y)).toBe(reference.get(x, y))
            stepper.set(x, y, state % rule.states)
            reference.set(x, y, state % rule.states)
            expect(stepper.get(x, y)).toBe(state % rule.states)
            expectAgreement({ stepper, reference }, [steps])
          }
        }),
        20,
      )
    })

    it('samples any window at any level', () => {
      const [corner, side] = [fc.integer({ min: -50, max: 40 }), fc.integer({ min: 1, max: 90 })]
      check(
        fc.property(
          anyRule,
          anyBoard,
          seeds,
          corner,
          corner,
          side,
          side,
          (rule, grid, seed, x, y, columns, rows) => {
            const run = startSoup(rule, grid, seed)
            expectAgreement(run, [seed % 3])
            for (const level of [0, 1, 2, 3, 4, 5, 6, 9]) {
              const viewport = {
                x: (x >> level) << level,
                y: (y >> level) << level,
                columns,
                rows,
                level,
              }
              const out = new Uint8Array(columns * rows + 1).fill(7).subarray(1)
              run.stepper.sample(viewport, out)
              expect(out.join()).toBe(run.reference.sample(viewport).join())
            }
          },
        ),
        30,
      )
    })

    it('samples a full square as 255', () => {
      const { stepper } = start(picture(Array(64).fill('o'.repeat(64)).join('/')))
      for (let level = 1; level <= 6; level++) {
        const out = new Uint8Array(4 ** (6 - level))
        stepper.sample({ x: 0, y: 0, columns: 64 >> level, rows: 64 >> level, level }, out)
        expect(new Set(out)).toEqual(new Set([255]))
      }
    })

    it('goes back to a snapshot', () => {
      check(
        fc.property(anyRule, anyBoard, seeds, strides, (rule, grid, seed, steps) => {
          const run = startSoup(rule, grid, seed)
          expectAgreement(run, [1])
          const snapshot = run.stepper.snapshot()
          advance(run.stepper, steps[0])
          run.stepper.restore(snapshot)
          expectAgreement(run, [0, steps[1]])
        }),
        12,
      )
    })

    it('restores a tree that lies at any offset', () => {
      const cells = soup({ x: 0, y: 0, width: 40, height: 20 }, 2, 3)
      for (const grid of [
        undefined,
        ...(hasGrids ? [{ topology: 'torus', columns: 70, rows: 50 } as const] : []),
      ]) {
        for (const offset of [1, 15, 17, 30]) {
          const moved = translate(treeOf(cells), offset, offset)
          const { stepper } = start([], life, grid)
          stepper.restore(moved)
          expectAgreement({ stepper, reference: new Reference(life, grid, cellsOf(moved)) }, [0, 3])
        }
      }
    })

    it('keeps steppers apart when they take turns', () => {
      check(
        fc.property(
          fc.array(fc.tuple(anyRule, anyBoard, seeds), { minLength: 3, maxLength: 3 }),
          (setups) => {
            const runs = setups.map((setup) => startSoup(...setup))
            for (const steps of [1, 2, 5]) for (const run of runs) expectAgreement(run, [steps])
          },
        ),
        4,
      )
    })

    it('returns early at a deadline, and gets there in the end', () => {
      const cells = soup({ x: 0, y: 0, width: 200, height: 200 }, 2, 9)
      for (const grid of [
        undefined,
        ...(hasGrids ? [{ topology: 'torus', columns: 200, rows: 200 } as const] : []),
      ]) {
        const [hurried, calm] = [start(cells, life, grid).stepper, start(cells, life, grid).stepper]
        let calls = 0
        const generations = slow ? 3 : 300
        for (let left = generations; left > 0; calls++) left -= hurried.step(left, 0)
        advance(calm, generations)
        expect(calls).toBeGreaterThan(1)
        expect(cellsIn(hurried).join(' ')).toBe(cellsIn(calm).join(' '))
      }
    })

    it('matches a bookmark just when the cells are the same', () => {
      const board: Grid = { topology: 'torus', columns: 8, rows: 8 }
      const runs = [
        start([...picture('ooo', 31, 31), ...picture('oo/oo', -40, 0)]),
        start(picture('..o....o../oo.oooo.oo/..o....o..', 27, -1)),
        start(picture(GLIDER)),
        start([...picture('oo/oo'), [70, 70, 1]]),
        ...(hasGrids ? [start(picture(GLIDER), life, board)] : []),
        ...(generations ? [start([...picture('oo/oo'), [9, 9, 1]], parseRule('23/3/6').rule)] : []),
      ]
      for (const { stepper, reference } of runs) {
        const bookmarks = []
        for (let generation = 0; generation < 40; generation++) {
          const cells = reference.cells().join(' ')
          if (generation < 3) bookmarks.push({ cells, bookmark: stepper.bookmark() })
          for (const { bookmark, cells: bookmarked } of bookmarks) {
            expect(bookmark.matches()).toBe(cells === bookmarked)
          }
          expectAgreement({ stepper, reference }, [1])
        }
      }
    })
  })

  if (!hasGrids) return
  describe(`${name} on a finite board`, () => {
    it.each(Object.entries(grids))('joins the edges of a %s', (_, boards) => {
      check(
        fc.property(anyRule, boards, seeds, strides, (rule, grid, seed, steps) =>
          expectAgreement(startSoup(rule, grid, seed), steps),
        ),
        20,
      )
    })

    it.each(families)('runs %s rules', (_, rules) => {
      check(
        fc.property(rules, grids.torus, seeds, strides, (rule, grid, seed, steps) =>
          expectAgreement(startSoup(rule, grid, seed), steps),
        ),
        10,
      )
    })

    it.each([1, 2, 30, 31, 32, 33, 63, 64, 127, 128, 129])('runs a board %i wide', (columns) => {
      for (const topology of ['torus', 'bounded'] as const) {
        for (const rows of [1, 2, 7]) {
          for (const rule of [life, parseRule('B1357/S02468').rule]) {
            expectAgreement(startSoup(rule, { topology, columns, rows }, columns + rows), [1, 2, 3])
          }
        }
      }
    })

    it.each([
      [2, 4500],
      [4200, 35],
    ])('runs a board of %i×%i', (columns, rows) => {
      expectAgreement(startSoup(life, { topology: 'torus', columns, rows }, 5), [2])
    })

    if (slow) return
    it('refuses a board that is larger than the memory limit', () => {
      const thin: Grid = { topology: 'torus', columns: 1, rows: 2 ** 28 }
      const square: Grid = { topology: 'torus', columns: 4096, rows: 4096 }
      expect(() => start([], life, thin)).toThrow(refusal('out-of-memory'))
      expect(() => start([], life, square, { memoryLimit: MIB })).toThrow(refusal('out-of-memory'))
    })
  })
}
