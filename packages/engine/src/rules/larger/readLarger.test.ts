import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createPattern, createUniverse, LifeError, parsePattern } from '../..'
import { withEveryFamily } from '../families'
import { parseRule } from '../parseRule'
import { traitsOf } from '../traits'
import { spell, stepNaively } from './test/naiveLarger'
import { SHAPES, specs } from './test/specs'

const parse = (text: string) => parseRule(text, withEveryFamily())
const anySpec = fc.oneof(...SHAPES.map((shape) => specs({ shape })))

describe('a rule of Larger than Life', () => {
  // The spellings are bgolly 5.1's.
  it.each([
    ['1,3,3,3,4', 'R1,C0,M1,S3..4,B3..3,NM'],
    ['r5, c2, m1, s34..58, b34..45, nm', 'R5,C0,M1,S34..58,B34..45,NM'],
    ['R1,C1,S3,2,2-3,B3,NM', 'R1,C0,S2-3,B3'],
    ['R1,C2,S2,3,B3,4,5,7,', 'R1,C0,S2-3,B3-5,7'],
    ['R10,C255,S,B', 'R10,C255,S,B'],
    ['R1,C3,S,B1,NW11111111a,012h', 'R1,C3,S,B1,NW11111111A,012H'],
    ['R2,C2,S1,B2,N@891891', 'R2,C0,S1,B2,N@891891'],
  ])('spells %s as %s', (text, name) => {
    expect(parse(text).rule.name).toBe(name)
  })

  it.each([
    ['R501,C2,S2,B3', 'limit', 'limit of range 500'],
    ['R251,C2,S2,B3,NL', 'limit', 'limit of range 250'],
    ['R51,C2,S2,B3,NG', 'limit', 'limit of range 50'],
    ['R1,C257,S2,B3', 'limit', 'limit of 256 states'],
    ['R0,C2,S,B', 'bad-rule', 'range of 1 or more'],
    ['R1,C2,S2-9,B3', 'bad-rule', 'counts 9 neighbours, but a cell has only 8'],
    ['R1,C2,S3-2,B3', 'bad-rule', 'from 3 down to 2'],
    ['R1,C2,S2-,B3', 'bad-rule', 'has "2-" where a count'],
    ['R1,C2,M1,S0..2,B3..3,NM', 'bad-rule', 'counts itself'],
    ['R1,C2,S2..3,B3', 'bad-rule', 'is not Larger than Life as in'],
    ['R1,C2,S2,B3,NQ', 'bad-rule', 'after N'],
    ['R2,C2,S2,B3,N@ff', 'bad-rule', 'needs 6 digits'],
    ['R1,C2,S2,B3,NW1111', 'bad-rule', 'needs 9 or 18 digits'],
    ['R1,C3,S2,B3,NW111101111,01', 'bad-rule', 'each of its 3 states'],
    ['R1,C3,S2,B0', 'unsupported-rule', 'B0 with more than two states'],
    ['R1,C2,S2,B0,NW111101111,12', 'unsupported-rule', 'B0 and a weight for dead cells'],
    ['R2,C2,S2,B3:K10*,10', 'unsupported-rule', 'runs only on the plane'],
    ['R2,C2,S2,B3:T10+1,10', 'unsupported-rule', 'runs only on the plane'],
  ])('refuses %s', (text, code, cause) => {
    expect(() => parse(text)).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(cause) }),
    )
  })

  it('gives nothing but a LifeError for a damaged spelling', () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom('', ...',-.:09FNW@H')), {
      minLength: 1,
      maxLength: 3,
    })
    fc.assert(
      fc.property(anySpec, edits, (spec, changes) => {
        const letters = [...spell(spec)]
        for (const [at, text] of changes) letters[at % letters.length] = text
        try {
          createUniverse({ rule: letters.join('') }).step()
        } catch (error) {
          expect(error).toBeInstanceOf(LifeError)
        }
      }),
      { seed: 1996, numRuns: 300 },
    )
  })

  it('enlarges a board to twice its range, as Golly does', () => {
    const under = (rule) => parsePattern(`x = 1, y = 1, rule = ${rule}\no!`)
    expect(under('R7,C2,S2,B3:T10,30').grid).toMatchObject({ columns: 14, rows: 30 })
    expect(under('R2,C2,S2,B3,NL:P3,3').grid).toMatchObject({ columns: 8, rows: 8 })
    expect(under('R7,C2,S2,B3:T14,30').warnings).toEqual([])
  })

  it('says once that it has enlarged a board, however that was asked for', () => {
    const rule = 'R7,C2,S2,B3:T10,30'
    for (const options of [
      { rule },
      { rule: 'R7,C2,S2,B3', columns: 10, rows: 30 },
      { pattern: `x = 1, y = 1, rule = ${rule}\no!` },
      { pattern: createPattern({ cells: [], rule }) },
    ]) {
      const { warnings } = createUniverse(options).toPattern()
      expect(warnings).toEqual([expect.stringContaining('10×30 board is enlarged to 14×30')])
    }
  })

  it('tells the next state of one cell', () => {
    fc.assert(
      fc.property(anySpec, fc.nat(), (spec, seed) => {
        const { rule } = parse(spell(spec))
        const side = 2 * rule.range + 1
        const cells = new Uint8Array(side * side).map((_, at) => ((at * at + seed) % 7) % 2)
        const [x, y] = [seed % 2, 0]
        const area = { x: x - rule.range, y: y - rule.range, width: side, height: side }
        const listed = [...cells].map((state, at): [number, number, number] => [
          area.x + (at % side),
          area.y + Math.floor(at / side),
          state,
        ])
        const after = stepNaively(spec, listed, area, 1).find(
          (cell) => cell[0] === x && cell[1] === y,
        )
        expect(rule.next(cells, cells.length >> 1, side, 0, { x, y })).toBe(after?.[2] ?? 0)
      }),
      { seed: 1996, numRuns: 100 },
    )
  })

  it.each([
    ['M', 'square', 24, 8],
    ['H', 'hexagonal', 18, 12],
    ['3', 'hexagonal', 6, 6],
    ['@C00000', 'square', 2, 1],
  ])('knows the lattice, neighbours and symmetries of N%s', (shape, ...expected) => {
    const { lattice, neighbours, symmetries } = traitsOf(parse(`R2,C2,S1,B2,N${shape}`).rule)
    expect([lattice, neighbours.length, symmetries.length]).toEqual(expected)
  })

  it('says why a cell dies', () => {
    const { fate } = traitsOf(parse('R5,C0,M1,S34..58,B34..45,NM').rule)
    expect([fate(1, 0, 32), fate(1, 0, 58)]).toEqual(['loneliness', 'overcrowding'])
  })
})
