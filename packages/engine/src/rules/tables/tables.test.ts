import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { hasBgolly, race } from '../../../test/bgolly'
import { grids, soup } from '../../../test/examples'
import { Reference } from '../../../test/reference'
import { createPattern, createUniverse, type Algorithm, type Universe } from '../..'
import { formatRule } from '../formatRule'
import { naiveTable } from './test/naiveTable'
import { ruleFiles, STATES } from './test/ruleFiles'

const check = <T>(property: fc.IProperty<T>, numRuns: number) =>
  fc.assert(property, { seed: 1984, numRuns, endOnFailure: true })
const anyFile = fc.oneof(...ruleFiles.map(([, files]) => files))
const listing = (universe: Universe) => [...universe.toPattern().cells()].join(' ')

function expectAgreement(file: string, suffix: string, seed: number, algorithm?: Algorithm) {
  const universe = createUniverse({ rule: `Random${suffix}`, ruleFiles: [file], algorithm })
  const { grid, tube } = universe.toPattern()
  const { columns = 14, rows = 11 } = grid ?? tube ?? {}
  const corner = grid || tube ? 0 : -5
  const cells = soup({ x: corner, y: corner, width: columns, height: rows }, STATES, seed)
  const reference = Object.assign(new Reference(naiveTable(file), grid, cells), { tube })
  for (const cell of cells) universe.set(...cell)
  for (const generations of [1, 2, 5]) {
    universe.step(generations)
    reference.step(generations)
    expect(listing(universe)).toBe(reference.cells().join(' '))
  }
}

describe('against a naive reading of the file', () => {
  it.each(ruleFiles)('runs %s, directly and by HashLife', (_, files) => {
    for (const algorithm of ['direct', 'hashlife'] as const) {
      check(
        fc.property(files, fc.nat(), (file, seed) => expectAgreement(file, '', seed, algorithm)),
        2,
      )
    }
  })

  it.each(Object.entries(grids))('runs on a %s', (_, boards) => {
    check(
      fc.property(anyFile, boards, fc.nat(), (file, grid, seed) =>
        expectAgreement(file, formatRule('', grid), seed),
      ),
      8,
    )
  })

  it.each([':T0,5', ':T33,0', ':P0,1', ':P7,0'])('runs in the tube %s', (suffix) => {
    check(
      fc.property(anyFile, fc.nat(), (file, seed) => expectAgreement(file, suffix, seed)),
      3,
    )
  })
})

describe.skipIf(!hasBgolly)('against bgolly', () => {
  const suffixes = fc.constantFrom('', '', ':T20,16', ':P20,16', ':K20*,16', ':C20,16', ':S20')
  it.each(ruleFiles)('runs %s', (_, files) => {
    check(
      fc.property(files, suffixes, fc.nat(), (file, suffix, seed) => {
        const cells = soup({ x: 0, y: 0, width: 20, height: 16 }, STATES, seed)
        const pattern = createPattern({ cells, rule: `Random${suffix}`, ruleFiles: [file] })
        const { ours, theirs } = race(pattern, 6, 'RuleLoader', file)
        expect(ours).toBe(theirs)
      }),
      2,
    )
  })
})

describe('a table that fills empty space', () => {
  const file =
    '@RULE Random\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:rotate4\n' +
    '0,0,0,0,0,1\n1,1,1,1,1,2\n2,2,2,2,2,0\n'

  it('runs on a finite board, even far from any cell', { tags: 'slow' }, () => {
    const universe = createUniverse({ rule: 'Random:T100,70', ruleFiles: [file] })
    universe.step(3001)
    expect(universe.population).toBe(7000)
    expectAgreement(file, ':P40,9', 1)
  })

  it.each(['', ':T0,8'])('is refused on an endless one%s', (suffix) => {
    expect(() => createUniverse({ rule: `Random${suffix}`, ruleFiles: [file] })).toThrow(
      'The rule "Random" fills empty space, so it needs a finite board.',
    )
  })
})

describe('WireWorld', () => {
  it('follows its definition in every neighbourhood of a soup', () => {
    const cells = soup({ x: 0, y: 0, width: 40, height: 40 }, 4, 1).map(
      ([x, y], index): [number, number, number] => [x, y, [3, 1, 3, 2, 1][index % 5]],
    )
    const reference = new Reference(
      (at) => {
        const heads = [-1, 0, 1].flatMap((x) => [-1, 0, 1].filter((y) => at(x, y) === 1)).length
        return [0, 2, 3, heads === 1 || heads === 2 ? 1 : 3][at(0, 0)]
      },
      undefined,
      cells,
    )
    const universe = createUniverse({ pattern: createPattern({ cells, rule: 'Wireworld' }) })
    universe.step(9)
    reference.step(9)
    expect(listing(universe)).toBe(reference.cells().join(' '))
  })

  it('takes a clock a trillion generations on', () => {
    const clock = () => createUniverse({ pattern: 'x = 4, y = 3, rule = WireWorld\n.BA$C2.C$.2C!' })
    const [far, near] = [clock(), clock()]
    far.step(6e12 + 2)
    near.step(2)
    expect(listing(far)).toBe(listing(near))
    expect(listing(far)).not.toBe(listing(clock()))
  })
})

describe("Langton's ant", () => {
  function walk(steps: number) {
    const painted = new Set<string>()
    let [x, y, heading] = [0, 0, 0]
    for (let step = 0; step < steps; step++) {
      const wasPainted = painted.delete(`${x},${y},1`)
      if (!wasPainted) painted.add(`${x},${y},1`)
      heading = (heading + (wasPainted ? 3 : 1)) % 4
      x += [0, 1, 0, -1][heading]
      y += [-1, 0, 1, 0][heading]
    }
    return painted.add(`${x},${y},${heading + (painted.delete(`${x},${y},1`) ? 6 : 2)}`)
  }

  it.each(['direct', 'hashlife'] as const)('walks onto its highway, by %s', (algorithm) => {
    const universe = createUniverse({ rule: "Langton's Ant", algorithm })
    universe.set(0, 0, 2)
    universe.step(12_345)
    expect(new Set(listing(universe).split(' '))).toEqual(walk(12_345))
  })

  it('paints 12 cells in each 104 steps, for as long as one likes', () => {
    const universe = createUniverse({ pattern: 'x = 1, y = 1, rule = Langtons-Ant\nB!' })
    universe.step(12_000 + 104e9)
    expect(universe.population).toBe(walk(12_000).size + 12e9)
  })
})
