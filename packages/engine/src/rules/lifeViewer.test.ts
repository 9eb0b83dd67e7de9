import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { casesOf } from '../../test/cases'
import { furtherRules, placedRules, soupOf } from '../../test/furtherExamples'
import answers from '../../test/lifeViewerAnswers.json'
import { createPattern, createUniverse } from '..'
import { everyFamily } from './families'
import { parseRule } from './parseRule'
import { mapPoint } from './symmetries'
import { neighboursAt, traitsOf } from './traits'

const parse = (text, options = {}) => parseRule(text, { ...options, families: everyFamily })
const BILLIARDS = 'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15'

describe("LifeViewer's results", () => {
  it.each(answers)('are those of a soup under $rule', ({ rule, text, populations, sizeAt12 }) => {
    const universe = createUniverse({ pattern: text })
    for (const [generation, population] of Object.entries(populations)) {
      universe.step(+generation - universe.generation)
      expect(universe.population).toBe(population)
    }
    expect([universe.bounds.width, universe.bounds.height]).toEqual(sizeAt12)
    expect(universe.toPattern().rule).toBe(rule)
  })

  it.each([
    ['MAPIiWFslK7bou3JiCyO5FLzw', '3o$2bo$bo!', [8, 13, 15, 22]],
    ['R2,C2,S5-9,B6-7|R2,C2,S4-12,B7-9', '2ob3o$ob2obo$b4o$2o2b2o$obobo!', [22, 32, 46, 25]],
    ['B0/S1LE', '3o$2bo$bo!', [12, 4, 13, 4]],
    ['B02o/S2H', '3o$2bo$bo!', [14, 2, 12, 2]],
    ['W1', '2obo!', [9, 13, 19, 23]],
    ['W105', '2obo!', [6, 11, 18, 27]],
    ['W151', '2obo!', [6, 11, 17, 22]],
  ])('are those of %s', (rule, data, populations) => {
    const universe = createUniverse({ pattern: `x = 0, y = 0, rule = ${rule}\n${data}` })
    expect(populations.map(() => (universe.step(), universe.population))).toEqual(populations)
  })
})

it.each([
  ['b2om/s2-m3-op4-omp5h', 'B2-p/S2-m3m5H'],
  ['B2o/S2m34/C4H', '2m34/2o/4H'],
  ['B2omp/S34H', 'B2/S34H'],
  ['MAPFAMgVwhXAP4AP4B+gH4A6A==', 'B2o/S2m34H'],
  ['MAPIiWFslK7bou3JiCyO5FLzw/G4', 'MAPIiWFslK7bou3JiCyO5FLzw/4'],
  ['b54s34l', 'B45/S34L'],
  ['B4XYZ/S0L', 'B4xyz/S0L'],
  ['B45/S34LV/5', '34/45/5LV'],
  ['g5b12s3le', '3/12/5LE'],
  ['Life|HighLife', 'B3/S23|B36/S23'],
  ['B/SH|B2/S34H', 'B/SH|B2/S34H'],
  ['B2/S013V|B1/SV', 'B2/S013V|B1/SV'],
  ['LifeHistory|HighLifeHistory', 'B3/S23|B36/S23History'],
  ['MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15', BILLIARDS],
  ['r2b4t4s10t19', 'R2,C0,M1,S10..19,B4..4,NM'],
  ['g100r2b00000cs03ff00', 'R2,C100,S9-18,B3-4'],
  ['r2b800001s800001z', 'R2,C0,S0-1,24,B1,24'],
  ['History', 'LifeHistory'],
  ['Faders', '2/2/25'],
  ['w105', 'W105'],
])('%s is %s', (spelling, name) => {
  expect([spelling, name].map((text) => parse(text).rule.name)).toEqual([name, name])
})

it.each([
  ['History', 'B3/S23'],
  ['B2o/S2m34HHistory', 'B2o/S2m34H'],
  ['Life|HighLifeSuper', 'B3/S23|B36/S23'],
])('%s without its marks is %s', (spelling, name) => {
  expect(parse(spelling, { marks: false })).toMatchObject({ rule: { name }, history: true })
})

it.each([
  ['B1o/SH', 'bad-rule', /"o" after 1/],
  ['B2k3o/SH', 'bad-rule', /takes the letters omp/],
  ['B4/S1LE', 'bad-rule', /counts 4 neighbours, but a cell has only 3/],
  ['1/0/3LE', 'unsupported-rule', /B0/],
  ['B456/S34LHistory', 'unsupported-rule', /marks/],
  ['B4/S3L:K20*,20', 'unsupported-rule', /only on the plane/],
  [`${BILLIARDS}:T20+1,20`, 'unsupported-rule', /no shift/],
  ['M0,1,2', 'bad-rule', /16 numbers/],
  [BILLIARDS.replace('0', '15'), 'unsupported-rule', /changes empty blocks/],
  ['B3/S23|', 'bad-rule', /each side/],
  ['B3/S23|B3/S2|B2/S', 'bad-rule', /each side/],
  ['B3/S23|B2/S34H', 'unsupported-rule', /different neighbourhoods/],
  ['B4/S3L|B2/S3LE', 'unsupported-rule', /different neighbourhoods/],
  [`B3/S23|${BILLIARDS}`, 'unsupported-rule', /different neighbourhoods/],
  ['23/3/3|23/36/4', 'unsupported-rule', /numbers of states/],
  ['B3/S23|AntiLife', 'unsupported-rule', /B0/],
  ['WireWorld|WireWorld', 'unsupported-rule', /rule table/],
  ['W30|W90', 'unsupported-rule', /Wolfram/],
  ['r2b8s3ff00', 'bad-rule', /6 hexadecimal digits/],
])('%s is refused', (text, code, message) => {
  expect(() => parse(text)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  )
})

it.each([
  ['B4/S3L:T21,20', { topology: 'torus', columns: 22, rows: 20 }, 1],
  [`${BILLIARDS}:T0,5`, { topology: 'torus', rows: 6 }, 1],
  [`${BILLIARDS}:P21,5`, { topology: 'bounded', columns: 21, rows: 5 }, 0],
])('%s runs on a board that keeps its parity', (text, grid, warnings) => {
  expect(parse(text).grid).toEqual(grid)
  expect(parse(text).warnings).toHaveLength(warnings)
})

describe('what a rule tells of itself', () => {
  const rules = fc.oneof(
    ...Object.values(placedRules),
    furtherRules.alternating,
    furtherRules['hexagonal MAP'],
    fc.constantFrom(BILLIARDS, 'R2,C2,S5-9,B6-8,NL', 'B2o/S2m34H'),
  )
  const spell = (cells) => cells.map(String).sort().join(' ')
  function after(rule, cells) {
    const universe = createUniverse({ pattern: createPattern({ rule, cells }) })
    universe.step(3)
    return [...universe.toPattern().cells()]
  }

  it('has only symmetries and shifts that change no outcome', () => {
    fc.assert(
      fc.property(rules, fc.nat(), (text, seed) => {
        const { rule } = parse(text)
        const { symmetries, pivot = { x: 0, y: 0 } } = traitsOf(rule)
        const [dx, dy] = [
          [1, 0],
          [1, 1],
          [2, -2],
        ].find((by) => rule.allowsShift?.(...by) ?? true)
        const move = ([x, y, state]) => {
          const turned = mapPoint(symmetries[seed % symmetries.length], {
            x: x - pivot.x,
            y: y - pivot.y,
          })
          return [turned.x + pivot.x + dx, turned.y + pivot.y + dy, state]
        }
        const cells = [...soupOf(text, seed).cells()]
        expect(spell(after(text, cells.map(move)))).toBe(spell(after(text, cells).map(move)))
      }),
      { seed: 1984, numRuns: casesOf(40) },
    )
  })

  it.each([
    ['B1/SLE', 0, 0, 0, '0,-1 -1,0 1,0'],
    ['B1/SLE', -1, 0, 0, '-1,0 1,0 0,1'],
    [BILLIARDS, 0, 0, 0, '1,0 0,1 1,1'],
    [BILLIARDS, 0, -1, 1, '-1,0 -1,1 0,1'],
  ])('lists the neighbours under %s of %i, %i in generation %i', (text, x, y, generation, list) => {
    const neighbours = neighboursAt(parse(text).rule, { x, y }, generation)
    expect(neighbours.map((cell) => `${cell.x},${cell.y}`).join(' ')).toBe(list)
  })

  it.each([
    ['MAPIiWFslK7bou3JiCyO5FLzw', 'hexagonal'],
    ['B2o/S2H|B2/S34H', 'hexagonal'],
    ['B45/S34L', 'triangular'],
    ['R2,C2,S5-9,B6-8,NL', 'triangular'],
    [BILLIARDS, 'square'],
  ])('puts %s on the %s lattice', (text, lattice) => {
    expect(traitsOf(parse(text).rule).lattice).toBe(lattice)
  })
})
