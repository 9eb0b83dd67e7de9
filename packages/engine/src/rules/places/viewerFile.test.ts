import { expect, test } from 'vitest'
import {
  createPattern,
  createUniverse,
  formatPattern,
  identify,
  parsePattern,
  randomSoup,
} from '../..'

/** A lone cell crosses its block, and so flies diagonally. */
const GAS = 'M0,8,4,3,2,5,6,7,1,9,10,11,12,13,14,15'
const CRITTERS = 'M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0'

function after(pattern, generations) {
  const universe = createUniverse({ pattern })
  universe.step(generations)
  return universe.toPattern()
}

/** Where the cells of the next generation are, from a file's one cell. LifeViewer's build 1384 gave these. */
test.each([
  ['B1/SLE', '0,-1 -1,0 1,0'],
  [GAS, '1,1'],
  ['B1e/S|B1c/S', '0,-1 -1,0 1,0 0,1'],
])("under %s, a file's position, generation and grid change nothing", (rule, expected) => {
  for (const extension of ['Pos=0,0', 'Pos=1,0', 'Pos=0,1 Gen=1', 'Pos=-3,-3', 'Gen=1']) {
    for (const grid of ['', ':T12,12', ':T14,12', ':T14,14']) {
      const start = parsePattern(`#CXRLE ${extension}\nx = 1, y = 1, rule = ${rule}${grid}\no!`)
      const { x, y } = start.bounds
      const next = [...after(start, 1).cells()].map((cell) => [cell[0] - x, cell[1] - y])
      expect(next.join(' ')).toBe(expected)
    }
  }
})

test.each([
  ['B45/S34L', 1, 0, 'x = 2, y = 1, rule = B45/S34L\nbo!'],
  ['R1,C2,S3,B3,NL', 1, 0, 'NL\nbo!'],
  [GAS, 1, 0, `x = 2, y = 1, rule = ${GAS}\nbo!`],
  [GAS, 0, 1, `#CXRLE Pos=0,0 Gen=1\nx = 2, y = 2, rule = ${GAS}\n$bo!`],
  ['B3/S23|B36/S23', 0, 1, 'rule = B36/S23|B3/S23\no!'],
  [CRITTERS, 0, 1, 'rule = M15,7,11,3,13,5,6,8,14,9,10,4,12,2,1,0\n$bo!'],
])(
  'under %s, a cell at x = %i in generation %i is written as LifeViewer needs it',
  (rule, x, generation, text) => {
    expect(formatPattern({ ...createPattern({ cells: [[x, 0]], rule }), generation })).toContain(
      text,
    )
  },
)

test.each(['B45/S34L', 'B45/S34L|B3/S23L', 'B3/S23|B36/S23', GAS, CRITTERS, 'W45'])(
  'under %s, a board that is full to its edges is read back whole',
  (rule) => {
    for (const grid of ['', ':T8,8', ':T10,8', ':T10,10', ':P10,8', ':P9,11', ':T0,10']) {
      for (const generation of [0, 1]) {
        const cells = randomSoup({ width: 8, height: 8, seed: 1 }).cells()
        const saved = after(createPattern({ cells, rule: rule + grid }), 4 + generation)
        const read = parsePattern(formatPattern(saved))
        expect(read).toMatchObject({ rule, generation: saved.generation, warnings: [] })
        expect([...read.cells()]).toEqual([...saved.cells()])
      }
    }
  },
)

test.each([
  ['B3/S23|B36/S23', '2o$2o!', { kind: 'still-life', period: 1 }],
  ['B3/S23|B36/S23', '3o!', { kind: 'oscillator', period: 2, statistics: { mod: 2 } }],
  [GAS, 'o!', { kind: 'spaceship', period: 2, dx: 2, dy: 2, statistics: { mod: 1 } }],
  ['B45/S34L', '$bo2bo$b4o!', { kind: 'oscillator', period: 6, statistics: { mod: 1 } }],
])('under %s, %s repeats only when its parities do', (rule, cells, expected) => {
  expect(identify(`x = 0, y = 0, rule = ${rule}\n${cells}`)).toMatchObject(expected)
})
