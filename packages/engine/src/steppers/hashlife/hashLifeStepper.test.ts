import { describe, expect, it, vi } from 'vitest'
import { describeConformance } from '../../../test/conformance'
import { picture } from '../../../test/examples'
import { createDirectStepper } from '../createDirectStepper'
import { DEFAULT_MEMORY_LIMIT, MAX_COORDINATE, MAX_GENERATION } from '../../limits'
import { treeOf } from '../../pattern/cellWriter'
import { translate } from '../../pattern/move'
import { soupTree } from '../../pattern/soup'
import { bytesOf, cellsOf, type CellTree } from '../../pattern/tree'
import { parseRule } from '../../rules/parseRule'
import { createUniverse, randomSoup } from '../../index'
import type { Stepper, StepperSetup } from '../stepper'
import { HashLifeStepper } from './hashLifeStepper'
import { bitLeaves } from './bits/bitLeaves'
import { CompiledEvolution } from './compiled/compiledEvolution'
import { stateLeaves } from './states/stateLeaves'
import { NodeStore } from './nodeStore'
import { PlainStore } from './plain/plainStore'
import { advance, blockField, GUN, gunPopulation } from './test/patterns'

const KIB = 2 ** 10
const hashLife = ({ rule, memoryLimit }: StepperSetup) =>
  new HashLifeStepper(bitLeaves(rule), memoryLimit)
const planeOnly = { grids: false, generations: false, tinyMemoryLimit: 64 * KIB }

describeConformance('HashLife', (setup) => hashLife(setup), planeOnly)

describeConformance(
  'HashLife without WebAssembly',
  (setup) => new HashLifeStepper(bitLeaves(setup.rule, 'plain'), setup.memoryLimit),
  planeOnly,
)

describeConformance('HashLife in 64 KiB', (setup) => hashLife(setup), {
  ...planeOnly,
  setup: { memoryLimit: 64 * KIB },
})

function start(
  cells: CellTree,
  { memoryLimit = DEFAULT_MEMORY_LIMIT, rule = 'B3/S23', direct = false } = {},
) {
  const setup = { rule: parseRule(rule).rule, algorithm: 'hashlife', memoryLimit } as const
  const stepper = direct ? createDirectStepper(setup) : hashLife(setup)
  stepper.restore(cells)
  return stepper
}

const soup = (side: number, seed = 1) =>
  soupTree({ x: -37, y: -11, width: side, height: side }, { seed })
const listing = (stepper: Stepper) => [...cellsOf(stepper.snapshot())].join(' ')
const refusal = (code: string) => expect.objectContaining({ name: 'LifeError', code })

it('is compiled where it can be, for either kind of leaf', () => {
  for (const leaves of [bitLeaves(parseRule('B3/S23').rule), stateLeaves(parseRule('/2/3').rule)]) {
    expect(leaves.createEvolution(KIB)).toBeInstanceOf(CompiledEvolution)
  }
})

describe('a long jump', () => {
  it.each([1e9, 2 ** 40, 123_456_789_012_345, MAX_GENERATION])(
    'takes a gun to %i',
    (generations) => {
      const stepper = start(GUN)
      advance(stepper, generations)
      expect(stepper.population()).toBe(gunPopulation(generations))
    },
  )

  it.each(['B3/S23', 'B36/S23', 'B3/S2-i34q', 'B2/S34H', 'B13/S012V'])(
    'agrees with tiles under %s, in steps of any length',
    (rule) => {
      const [stepper, tiles] = [false, true].map((direct) => start(soup(50), { rule, direct }))
      for (const generations of [1, 15, 16, 17, 33, 64, 1, 77, 77]) {
        for (const each of [stepper, tiles]) advance(each, generations)
        expect(listing(stepper)).toBe(listing(tiles))
      }
    },
  )

  it('comes in instalments when it has a deadline', () => {
    const stepper = start(GUN)
    const instalments = []
    for (let left = 1e9; left > 0; left -= instalments.at(-1)!) {
      instalments.push(stepper.step(left, performance.now() + 10))
    }
    expect(instalments.filter(Boolean).length).toBeGreaterThan(20)
    expect(stepper.population()).toBe(gunPopulation(1e9))
  })

  it.each([1000, 4096, 12_345])('does hardly more work for %i in slices than at once', (length) => {
    const [whole, sliced] = [Infinity, 0].map((deadline) => {
      const stepper = new HashLifeStepper(bitLeaves(parseRule('B3/S23').rule), DEFAULT_MEMORY_LIMIT)
      stepper.restore(GUN)
      advance(stepper, length, deadline)
      return stepper.work
    })
    expect(sliced).toBeLessThan(1.3 * whole)
  })

  it('gets there though every call is late, and asks for a different number', () => {
    const [stepper, tiles] = [false, true].map((direct) => start(soup(200), { direct }))
    let [done, empty] = [0, 0]
    for (let call = 0; done < 1000; call++) {
      const more = stepper.step(1000 + call, 0)
      done += more
      empty += Number(more === 0)
    }
    advance(tiles, done)
    expect(empty).toBeGreaterThan(10)
    expect(listing(stepper)).toBe(listing(tiles))
  })

  it('takes an edit while it is interrupted', () => {
    const [stepper, tiles] = [false, true].map((direct) => start(soup(200), { direct }))
    for (let done; (done = stepper.step(1000, 0));) advance(tiles, done)
    for (const each of [stepper, tiles]) {
      for (const x of [5, 6, 7]) each.set(x, 9, 1)
      advance(each, 100)
    }
    expect(listing(stepper)).toBe(listing(tiles))
  })

  it('stops at the last generation within the coordinate limit', () => {
    const stepper = start(treeOf(picture('.o./..o/ooo', MAX_COORDINATE - 1e9)))
    expect(() => advance(stepper, 1e12)).toThrow(refusal('limit'))
    const { x, width } = stepper.bounds()!
    expect(x + width - 1).toBe(MAX_COORDINATE)
  })
})

describe('a tight budget', () => {
  it.each([1, 2, 3])('collects many times in the middle of soup %i, to the same result', (seed) => {
    const collections = vi.spyOn(NodeStore.prototype, 'truncate')
    const stepper = start(soup(128, seed), { memoryLimit: 64 * KIB })
    const tiles = start(soup(128, seed), { direct: true })
    for (const generations of [700, 1, 1024, 275]) {
      advance(stepper, generations, seed === 1 ? Infinity : 0)
      advance(tiles, generations)
      expect(stepper.population()).toBe(tiles.population())
    }
    expect(listing(stepper)).toBe(listing(tiles))
    expect(collections.mock.calls.length).toBeGreaterThan(20)
    collections.mockRestore()
  })

  it.each([16, 32])('gives up on a jump that %i KiB would never finish', (size) => {
    const stepper = start(GUN, { memoryLimit: size * KIB })
    let done = 0
    expect(() => {
      for (;;) done += stepper.step(1e15, Infinity)
    }).toThrow(refusal('out-of-memory'))
    expect(stepper.population()).toBe(gunPopulation(done))
  })

  it('refuses cells that do not fit, and keeps those it has', () => {
    expect(() => start(soup(512), { memoryLimit: 16 * KIB })).toThrow(refusal('out-of-memory'))
    const stepper = start(treeOf([]), { memoryLimit: 16 * KIB })
    let added = 0
    expect(() => {
      for (; ; added++) stepper.set(1001 * added, added ** 2, 1)
    }).toThrow(refusal('out-of-memory'))
    expect(stepper.population()).toBe(added)
  })

  it('is never exceeded by the store', () => {
    for (const limit of [KIB, 50_000, 2 ** 20, 3e6]) {
      const store = new PlainStore(limit, { level: 5, cellBits: 1 })
      while (store.room < store.capacity) store.makeRoom()
      const arrays = [store.words, store.isLeaf, store.populations, store.slots]
      const bytes = arrays.reduce((sum, array) => sum + array.byteLength, 0)
      expect(bytes).toBeLessThanOrEqual(limit)
      expect(bytes).toBeGreaterThan(limit / 2)
    }
  })
})

describe('a jump that memory cannot hold', () => {
  const universeOf = (rule: string, side: number, memoryLimit: number) => {
    const pattern = randomSoup({ width: side, height: side, seed: 1 })
    return createUniverse({ pattern, rule, algorithm: 'hashlife', memoryLimit })
  }

  it.each([
    ['would do its work many times over', '345/2/4', 256 * KIB, '262,144 bytes'],
    ['outgrows the store', 'B2/S', 64 * KIB, '65,536 bytes'],
  ])('is refused, and changes nothing, if it %s', (_, rule, limit, amount) => {
    const [tight, roomy] = [limit, DEFAULT_MEMORY_LIMIT].map((each) => universeOf(rule, 64, each))
    for (const each of [tight, roomy]) each.step(3)
    expect(() => tight.step(10_000)).toThrow(
      expect.objectContaining({
        code: 'out-of-memory',
        message: `HashLife needs more than the memory limit of ${amount}.`,
      }),
    )
    expect(tight.generation).toBe(3)
    for (const each of [tight, roomy]) each.step(20)
    expect([...tight.toPattern().cells()].join()).toBe([...roomy.toPattern().cells()].join())
  })

  it(
    'is refused after so much repeated work, at its last instalment, if it has deadlines',
    { tags: 'slow' },
    () => {
      const stepper = new HashLifeStepper(stateLeaves(parseRule('345/2/4').rule), 256 * KIB)
      stepper.restore(soupTree({ x: 0, y: 0, width: 64, height: 64 }, { seed: 1 }))
      const roomy = universeOf('345/2/4', 64, DEFAULT_MEMORY_LIMIT)
      let done = 0
      expect(() => {
        for (;;) done += stepper.step(10_000 - done, 0)
      }).toThrow(refusal('out-of-memory'))
      expect(stepper.work).toBeLessThan(2 ** 20)
      roomy.step(done)
      expect([stepper.population(), stepper.bounds()]).toEqual([roomy.population, roomy.bounds])
    },
  )

  it.each([512, 1024])('is finished in %i KiB, a fraction of what it would use', (size) => {
    const [snug, roomy] = [size * KIB, DEFAULT_MEMORY_LIMIT].map((each) =>
      universeOf('B3/S23', 256, each),
    )
    for (const each of [snug, roomy]) each.step(2 ** 14)
    expect([snug.population, snug.bounds]).toEqual([roomy.population, roomy.bounds])
  })

  it('is finished by collecting, when the machine will give no more', () => {
    const [denied, roomy] = [0, 1].map(() => universeOf('B3/S23', 64, DEFAULT_MEMORY_LIMIT))
    for (const each of [denied, roomy]) each.step(500)
    roomy.step(5000)
    const growth = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
      throw new RangeError('Unable to grow instance memory')
    })
    denied.step(5000)
    expect(growth).toHaveBeenCalledOnce()
    growth.mockRestore()
    expect([denied.population, denied.bounds]).toEqual([roomy.population, roomy.bounds])
  })
})

describe('a pattern of 2^74 cells', () => {
  const field = translate(blockField(40), 7, -13)

  it('goes in and out at any offset, without being expanded', () => {
    const stepper = start(field)
    advance(stepper, 1e6)
    const after = stepper.snapshot()
    expect([after.population, stepper.population()]).toEqual([2 ** 74, 2 ** 74])
    expect([after.bounds, stepper.bounds()]).toEqual([field.bounds, field.bounds])
    expect(bytesOf(after)).toBeLessThan(16 * KIB)
  })

  it('is drawn at any level', () => {
    const out = new Uint8Array(4)
    for (const level of [4, 20, 38]) {
      start(field).sample({ x: 0, y: 0, columns: 2, rows: 2, level }, out)
      expect([...out]).toEqual([4, 4, 4, 4])
    }
    start(GUN).sample({ x: -(2 ** 52), y: -(2 ** 52), columns: 2, rows: 2, level: 52 }, out)
    expect([...out]).toEqual([0, 0, 0, 1])
  })
})
