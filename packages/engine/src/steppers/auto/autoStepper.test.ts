import { beforeEach, describe, expect, it, vi } from 'vitest'
import { describeConformance } from '../../../test/conformance'
import { picture } from '../../../test/examples'
import { createDirectStepper } from '../createDirectStepper'
import { createStepper } from '../createStepper'
import { bitLeaves } from '../hashlife/bits/bitLeaves'
import { HashLifeStepper } from '../hashlife/hashLifeStepper'
import { advance, blockField, GUN, gunPopulation } from '../hashlife/test/patterns'
import { DEFAULT_MEMORY_LIMIT } from '../../limits'
import { treeOf } from '../../pattern/cellWriter'
import { soupTree } from '../../pattern/soup'
import { cellsOf, type CellTree } from '../../pattern/tree'
import { parseRule } from '../../rules/parseRule'
import type { Stepper } from '../stepper'
import { AutoStepper } from './autoStepper'

describeConformance('auto', createStepper, { grids: false, generations: false })

const setup = {
  rule: parseRule('B3/S23').rule,
  algorithm: 'auto',
  memoryLimit: DEFAULT_MEMORY_LIMIT,
} as const
const SOUP = soupTree({ x: 0, y: 0, width: 128, height: 128 }, { seed: 1 })
const listing = (stepper: Stepper) => [...cellsOf(stepper.snapshot())].join(' ')

function start(cells: CellTree, { direct = setup.memoryLimit, hashlife = setup.memoryLimit } = {}) {
  const stepper = new AutoStepper({
    direct: () => createDirectStepper({ ...setup, memoryLimit: direct }),
    hashlife: () => new HashLifeStepper(bitLeaves(setup.rule), hashlife),
  })
  stepper.restore(cells)
  return stepper
}

/** The choice must not need a clock, which users' tests may have stopped. */
function stopClock() {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0)
  return () => clock.mockRestore()
}

describe('the choice', () => {
  beforeEach(stopClock)

  it('is HashLife for a long jump, and stays so once tiles could not hold the result', () => {
    const stepper = start(GUN)
    advance(stepper, 1e9)
    for (let step = 0; step < 100; step++) advance(stepper, 1)
    expect(stepper.running).toBe('hashlife')
    expect(stepper.population()).toBe(gunPopulation(1e9 + 100))
  })

  it('is tiles for a short jump, and for single steps without end', () => {
    const stepper = start(SOUP)
    advance(stepper, 1000)
    for (let step = 0; step < 20_000; step++) advance(stepper, 1)
    expect(stepper.running).toBe('direct')
  })

  it('is never tiles for a huge repetitive pattern', () => {
    const direct = vi.fn(() => createDirectStepper(setup))
    const stepper = new AutoStepper({
      direct,
      hashlife: () => new HashLifeStepper(bitLeaves(setup.rule), setup.memoryLimit),
    })
    direct.mockClear()
    stepper.restore(blockField(30))
    for (let step = 0; step < 100; step++) advance(stepper, 1)
    expect(direct).not.toHaveBeenCalled()
    expect(stepper.population()).toBe(2 ** 54)
  })

  it('returns to tiles for single steps, where a bookmark from before is void', () => {
    const stepper = start(treeOf(picture('oo/oo')))
    const bookmark = stepper.bookmark()
    expect(bookmark.matches()).toBe(true)
    advance(stepper, 1e6)
    expect([stepper.running, bookmark.matches()]).toEqual(['hashlife', false])
    for (let step = 0; step < 20; step++) advance(stepper, 1)
    expect([stepper.running, bookmark.matches()]).toEqual(['direct', false])
    expect(stepper.bookmark().matches()).toBe(true)
  })

  it('returns to tiles when HashLife finds nothing to reuse', () => {
    const stepper = createStepper({ ...setup, rule: parseRule('B2/S').rule }) as AutoStepper
    stepper.restore(SOUP)
    let done = stepper.step(1e6, -1)
    expect(stepper.running).toBe('hashlife')
    while (stepper.running === 'hashlife' && done < 2000) done += stepper.step(1e6, -1)
    expect(stepper.running).toBe('direct')
  })

  it('changes no cell, however often it changes', () => {
    const [stepper, tiles] = [start(SOUP), createDirectStepper(setup)]
    tiles.restore(SOUP)
    for (let round = 0; round < 3; round++) {
      advance(stepper, 20_000)
      expect(stepper.running).toBe('hashlife')
      for (let step = 0; step < 100; step++) advance(stepper, 1)
      expect(stepper.running).toBe('direct')
    }
    advance(tiles, 3 * 20_100)
    expect(listing(stepper)).toBe(listing(tiles))
  })

  it.each(['auto', 'hashlife'] as const)(
    "is tiles for Generations and finite boards under '%s'",
    (algorithm) => {
      const grid = { topology: 'torus', columns: 8, rows: 8 } as const
      for (const more of [{ grid }, { rule: parseRule('/2/3').rule }]) {
        const wanted = { ...setup, ...more, algorithm }
        expect(createStepper(wanted).constructor).toBe(createDirectStepper(wanted).constructor)
      }
    },
  )
})

describe('running out of memory', () => {
  const TINY = 2 ** 14
  beforeEach(stopClock)

  it('moves from tiles to HashLife', () => {
    const stepper = start(GUN, { direct: TINY })
    expect(stepper.running).toBe('direct')
    advance(stepper, 9000)
    expect([stepper.running, stepper.population()]).toEqual(['hashlife', gunPopulation(9000)])
  })

  it('moves from HashLife to tiles', () => {
    const stepper = start(GUN, { hashlife: TINY })
    advance(stepper, 30_000)
    expect([stepper.running, stepper.population()]).toEqual(['direct', gunPopulation(30_000)])
  })

  it('moves for a pattern or an edit too', () => {
    expect(start(blockField(10), { direct: TINY }).running).toBe('hashlife')
    const stepper = start(GUN, { direct: TINY })
    for (let cell = 1; cell <= 100; cell++) stepper.set(64 * cell, 0, 1)
    expect([stepper.running, stepper.population()]).toEqual(['hashlife', 136])
  })

  it('in both is an error, and keeps a whole generation', () => {
    const stepper = start(GUN, { direct: TINY, hashlife: TINY })
    let done = 0
    expect(() => {
      for (;;) done += stepper.step(1e9, Infinity)
    }).toThrow(expect.objectContaining({ code: 'out-of-memory' }))
    expect(stepper.population()).toBe(gunPopulation(done))
  })
})
