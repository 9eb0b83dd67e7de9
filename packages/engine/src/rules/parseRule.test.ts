import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { countBits } from '../pattern/bits'
import { LifeError } from '../errors'
import { namedRules } from './names'
import { parseRule } from './parseRule'
import { formatRule } from './formatRule'
import { neighbourBit } from './life/neighbourBit'

const nameOf = (text: string) => parseRule(text).rule.name
const mapOf = (bytes: Uint8Array) => `MAP${Buffer.from(bytes).toString('base64')}`
const indexOf = (places: string) =>
  places.split('+').reduce((index, place) => {
    const along = (less: string, more: string) => +place.includes(more) - +place.includes(less)
    return index | neighbourBit(along('W', 'E'), along('N', 'S'))
  }, 0)

describe('spellings', () => {
  test.each([
    ['B3/S23', ['b3s23', 'S23/B3', 'B3/23', '23/3', 'B3 / S23', ' LIFE ', 'Conway', 'B3_S32']],
    ['B3/S23', ["Conway's Game of Life", 'S23/3', '3/S23', '23/3/2', 'B3aceijknqry/S23']],
    ['B2/S', ['B2', '/2', 'seeds']],
    ['B/S23', ['S23', 'bs23']],
    ['B3678/S34678', ['Day & Night', 'day and night', 'DayAndNight']],
    ['B36/S125', ['2x2', '125/36']],
    ['/2/3', ["Brian's Brain", 'brians-brain', 'B2/S/3', 'B2/S/C3', 'g3b2s']],
    ['345/2/4', ['B2/S345/4', 'B2/S345/C4', 'b2s345/4']],
    ['B2/S013V', ['b2s013v', '013/2V']],
    ['34/2/4H', ['B2/S34/4H', 'B2/S34H/4']],
    ['B3/S2-i34q', ['tlife', 'B3/S2aceKn34q', 'b3s2-i34q']],
    ['B2ac/S', ['B2a2c/S', 'B2-eikn']],
  ])('%s is also %j', (name, spellings) => {
    expect([name, ...spellings].map(nameOf)).toEqual([name, ...spellings].map(() => name))
  })

  test('every preset is canonical, and is found by its name', () => {
    for (const { name, rule } of namedRules)
      expect([nameOf(name), nameOf(rule)]).toEqual([rule, rule])
  })

  test.each([
    ['LifeHistory', 'B3/S23'],
    ['LifeSuper', 'B3/S23'],
    ['B36/S23History', 'B36/S23'],
    ['B2/S34HSuper', 'B2/S34H'],
  ])('without marks, %s runs as %s', (text, name) => {
    expect(parseRule(text, { marks: false })).toMatchObject({
      rule: { name, states: 2 },
      history: true,
    })
  })
})

describe('tables', () => {
  test.each([
    ['B3/S23', 'N+NE+E+SE+S+SW+W+NW', [3], [2, 3]],
    ['B2/S013V', 'N+E+S+W', [2], [0, 1, 3]],
    ['B245/S3H', 'N+E+SE+S+W+NW', [2, 4, 5], [3]],
  ])('%s counts %s', (text, places, births, survivals) => {
    const expected = Uint8Array.from({ length: 512 }, (_, index) =>
      Number((index & 16 ? survivals : births).includes(countBits(index & indexOf(places)))),
    )
    expect(parseRule(text).rule.table).toEqual(expected)
  })

  const SHAPES = `c NE; e N; c NE+SE; e N+E; k N+SE; a N+NE; i N+S; n NE+SW; c NE+SE+SW; e N+E+S;
    k N+E+SW; a N+NE+E; i NE+E+SE; n N+NE+SE; y N+SE+SW; q N+NE+SW; j N+E+SE; r N+NE+S;
    c NE+SE+SW+NW; e N+E+S+W; k N+E+SE+SW; a N+NE+E+SE; i N+NE+SE+S; n NE+E+SE+SW; y N+NE+SE+SW;
    q N+NE+E+SW; j N+E+S+SW; r N+NE+E+S; t N+SE+S+SW; w NE+E+S+SW; z N+NE+S+SW; c N+NE+E+S+W;
    e N+NE+SE+SW+NW; k N+NE+SE+SW+W; a NE+E+SE+S+SW; i N+NE+E+SE+S; n N+E+SE+S+SW; y N+NE+SE+S+W;
    q N+NE+E+S+SW; j N+NE+E+SE+SW; r N+NE+SE+S+SW; c N+NE+E+SE+S+W; e N+NE+E+SE+SW+NW;
    k N+NE+E+SE+SW+W; a N+NE+E+SE+S+SW; i N+NE+SE+S+SW+NW; n N+NE+E+S+SW+W; c N+NE+E+SE+S+SW+W;
    e N+NE+E+SE+S+SW+NW`

  test('the Hensel letters name their shapes, and share out every neighbourhood', () => {
    const claims = new Uint8Array(512)
    for (const [, letter, places] of SHAPES.matchAll(/([a-z]) ([A-Z+]+)/g)) {
      const { table } = parseRule(`B${places.split('+').length}${letter}/S`).rule
      expect(table[indexOf(places)], `${letter} ${places}`).toBe(1)
      table.forEach((born, index) => (claims[index] += born))
    }
    expect(claims.filter((count) => count === 1)).toHaveLength(254)
  })

  test('a MAP rule is its table, highest bit first', () => {
    const bytes = new Uint8Array(64)
    bytes[indexOf('NW+S') >> 3] = 0x80 >> (indexOf('NW+S') & 7)
    const { table } = parseRule(mapOf(bytes)).rule
    expect([table.indexOf(1), table.lastIndexOf(1)]).toEqual([258, 258])
  })

  test('a short MAP rule lists only the von Neumann cells', () => {
    // Entries 1, 2, 8 and 16 of N W C E S: one neighbour, round a dead centre.
    expect(nameOf(mapOf(Uint8Array.of(0b0110_0000, 0x80, 0x80, 0)))).toBe('B1/SV')
  })

  test('any table has a name that gives it back', () => {
    const tables = fc.uint8Array({ minLength: 64, maxLength: 64 })
    fc.assert(
      fc.property(tables, fc.constantFrom(2, 3, 256), (bytes, states) => {
        bytes[0] &= 0x7f
        const { rule } = parseRule(`${mapOf(bytes)}/${states}`)
        expect(rule.states).toBe(states)
        expect(parseRule(rule.name).rule.table).toEqual(rule.table)
        expect(nameOf(rule.name)).toBe(rule.name)
      }),
      { seed: 1, numRuns: 50 },
    )
  })
})

describe('grid suffixes', () => {
  const size = { columns: 30, rows: 20 }
  test.each([
    ['p30,20', 'P30,20', { topology: 'bounded', ...size }],
    ['T10', 'T10,10', { topology: 'torus', columns: 10, rows: 10 }],
    ['T30+35,20', 'T30+5,20', { topology: 'torus', ...size, shift: { x: 5, y: 0 } }],
    ['T30,20-2', 'T30,20-2', { topology: 'torus', ...size, shift: { x: 0, y: -2 } }],
    ['T30-30,20', 'T30,20', { topology: 'torus', ...size }],
    ['K30,20', 'K30,20*', { topology: 'klein', ...size, twist: 'y' }],
    ['K30*+3,20', 'K30*+1,20', { topology: 'klein', ...size, twist: 'x', shift: { x: 1, y: 0 } }],
    ['K31*+1,20', 'K31*,20', { topology: 'klein', columns: 31, rows: 20, twist: 'x' }],
    ['C30,20', 'C30,20', { topology: 'cross-surface', ...size }],
    ['S30', 'S30', { topology: 'sphere', columns: 30, rows: 30 }],
  ] as const)(':%s is :%s', (suffix, canonical, grid) => {
    expect(parseRule(`Life:${suffix}`).grid).toStrictEqual(grid)
    expect(formatRule('B3/S23', grid)).toBe(`B3/S23:${canonical}`)
  })

  test(':T0,0 is the infinite plane, which differs from no suffix', () => {
    expect([parseRule('Life:T0,0').grid, parseRule('Life').grid]).toEqual(['infinite', undefined])
  })
})

describe('refusals', () => {
  test.each([
    ['', 'bad-rule', 'empty'],
    ['Lfie', 'bad-rule', '"Lfie" is unknown'],
    ['B9/S23', 'bad-rule', 'only 8'],
    ['B5/S2V', 'bad-rule', 'only 4'],
    ['B3/S2z', 'bad-rule', '"z" after 2'],
    ['B3/S2-', 'bad-rule', 'aceikn'],
    ['B3/S8a', 'bad-rule', 'no letters'],
    ['B2-a2a/S', 'bad-rule', 'twice'],
    ['B3/B23', 'bad-rule', 'one S'],
    ['323', 'bad-rule', 'one B'],
    ['/2/257', 'bad-rule', '2 to 256'],
    ['/2/1e1', 'bad-rule', '2 to 256'],
    ['MAPabc', 'bad-rule', '86'],
    [undefined, 'bad-rule', 'text'],
    ['B03/S23', 'unsupported-rule', 'B0'],
    ['R5,C0,M1,S34..58,B34..45,NM', 'unsupported-rule', 'Larger than Life'],
    ['W22', 'unsupported-rule', 'Wolfram'],
    ['WireWorld', 'unsupported-rule', 'rule table'],
    ['B2o/S2m34H', 'unsupported-rule', 'hexagonal'],
    [`MAP${'A'.repeat(22)}`, 'unsupported-rule', 'hexagonal MAP'],
    ['Life:T0,7', 'unsupported-grid', ':T0,7'],
    ['Life:X5', 'bad-grid', 'T, P, K, C or S'],
    ['Life:T30*,20', 'bad-grid', 'Klein'],
    ['Life:T30+1,20+1', 'bad-grid', 'shifted'],
    ['Life:K30+1,20*', 'bad-grid', 'starred'],
    ['Life:S30,20', 'bad-grid', 'square'],
    ['Life:T99999,99999', 'limit', '2^28'],
  ])('%j is %s, and mentions %s', (text, code, words) => {
    expect(() => parseRule(text as string)).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(words) }),
    )
  })

  test('any text is a rule whose name gives it back, or a LifeError', () => {
    const unit = fc.constantFrom(...'BBSS//12233458-acekVH:T,*+', 'MAP', 'History')
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 9 }), (text) => {
        let parsed
        try {
          parsed = parseRule(text)
        } catch (error) {
          expect(error).toBeInstanceOf(LifeError)
          return
        }
        expect(parseRule(parsed.rule.name).rule).toEqual({
          ...parsed.rule,
          next: expect.any(Function),
        })
      }),
      { seed: 2, numRuns: 3000 },
    )
  })
})
