import { describe, expect, test } from 'vitest'
import * as every from './index'
import * as life from './life'

const rleFor = (rule: string, cells = '2o$2o4$3o') => `x = 3, y = 6, rule = ${rule}\n${cells}!`
const ownTable = '@RULE HighLife\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n'

function stepped(universe) {
  universe.step(101)
  return every.formatPattern(universe.toPattern())
}

const read = every.parsePattern
const USES = {
  parsePattern: (engine, text) => every.formatPattern(engine.parsePattern(text, { marks: true })),
  formatPattern: (engine, text) => engine.formatPattern(read(text), 'macrocell'),
  patternToSvg: (engine, text) => engine.patternToSvg(read(text)),
  statePalette: (engine, text) => engine.statePalette(read(text)),
  createUniverse: (engine, text) => stepped(engine.createUniverse({ pattern: read(text) })),
  identify: (engine, text) => engine.identify(read(text)),
  census: (engine, text) => engine.census(read(text)),
  findObjects: (engine, text) => engine.findObjects(read(text)),
  createPattern(engine, text) {
    const { rule, ruleFile } = read(text)
    const ruleFiles = ruleFile ? [ruleFile] : []
    return every.formatPattern(engine.createPattern({ rows: [[1]], rule, ruleFiles, marks: true }))
  },
}

test('every function is tried here', () => {
  expect(Object.keys(USES).sort()).toEqual(Object.keys(life).sort())
})

describe.each(Object.entries(USES))('%s', (_, use) => {
  test.each(['B3/S23', 'HighLife:T20,20', 'B3/S2-i34q', 'B2/S34H'])('agrees under %s', (rule) => {
    expect(use(life, rleFor(rule))).toEqual(use(every, rleFor(rule)))
  })

  test.each([
    rleFor('WireWorld', 'ABC'),
    rleFor('B03/S23'),
    rleFor('W30'),
    rleFor('R2,C2,M0,S2..3,B3..3,NM'),
    `${rleFor('HighLife', 'AB')}\n${ownTable}`,
  ])('refuses %j', (text) => {
    expect(() => use(life, text)).toThrow(
      expect.objectContaining({
        code: 'unsupported-rule',
        message: expect.stringContaining('main entry'),
      }),
    )
  })
})

test.each(['parsePattern', 'createUniverse', 'identify', 'census', 'findObjects'])(
  '%s refuses a tube',
  (name) => {
    expect(() => USES[name](life, rleFor('B3/S23:T0,9'))).toThrow(
      expect.objectContaining({ code: 'unsupported-grid' }),
    )
  },
)

describe('a History pattern', () => {
  const IDLE = rleFor('LifeHistory', 'CAB$AE4$3A')
  const KILLING = rleFor('LifeHistory', 'CAB$AE4$3AF')
  const plain = every.parsePattern(IDLE, { marks: false })
  const waysOut = expect.objectContaining({
    code: 'unsupported-rule',
    message: expect.stringMatching(/marks: false.*main entry/),
  })
  const RUNS = [(pattern) => stepped(life.createUniverse({ pattern })), life.identify, life.census]

  test('is read without its marks, with a warning', () => {
    const pattern = life.parsePattern(rleFor('LifeHistory', 'ABC'))
    expect([pattern.population, pattern.warnings.length]).toEqual([2, 1])
  })

  test('runs as its live cells', () => {
    for (const run of RUNS) {
      expect([run(IDLE), run(read(IDLE))]).toEqual([run(plain), run(plain)])
    }
  })

  test('is refused if a mark kills, unless the caller drops the marks', () => {
    expect(() => life.parsePattern(KILLING)).toThrow(waysOut)
    for (const run of RUNS) {
      expect(() => run(KILLING)).toThrow(waysOut)
      expect(() => run(read(KILLING))).toThrow(waysOut)
      expect(run(life.parsePattern(KILLING, { marks: false }))).toEqual(run(plain))
    }
    expect(life.createUniverse({ pattern: read(KILLING), marks: false }).population).toBe(7)
  })

  test('is refused where its marks would have to be kept', () => {
    expect(() => life.parsePattern(IDLE, { marks: true })).toThrow(waysOut)
    expect(() => life.createUniverse({ pattern: IDLE, marks: true })).toThrow(waysOut)
    expect(() => life.formatPattern(read(IDLE))).toThrow(waysOut)
    expect(() => USES.createPattern(life, IDLE)).toThrow(waysOut)
  })

  test('is drawn as its live cells', () => {
    for (const draw of [life.patternToSvg, life.statePalette]) {
      expect([draw(KILLING), draw(read(KILLING))]).toEqual([draw(plain), draw(plain)])
    }
  })
})

test.each([
  'Flock',
  'Bosco',
  'WireWorld',
  'Langtons Ant',
  'B03 / S23',
  'B45/S34L',
  'HighLife:T0,9',
])('%s in a comment gets the same warning', (rule) => {
  const text = `#C It runs in the rule ${rule}\nbo$2bo$3o!`
  expect(() => life.parsePattern(text.replace('It runs in the rule', 'Rule:'))).toThrow(
    'main entry',
  )
  expect(life.parsePattern(text).warnings).toEqual([expect.stringContaining('only in a comment')])
  expect(life.parsePattern(text).warnings).toEqual(every.parsePattern(text).warnings)
})
