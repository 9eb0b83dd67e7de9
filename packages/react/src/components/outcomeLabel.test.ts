import { catalog } from '@engine/catalog'
import { identify } from '@engine/index'
import { expect, test } from 'vitest'
import { outcomeLabel, unnamedObjectLabel } from './outcomeLabel'

const rle = (id) => catalog.find((entry) => entry.id === id)!.rle
const gunWithEater = rle('gosper-glider-gun').replace('!', () => '12$34b2o$34bobo$36bo$36b2o!')

test.each([
  [rle('diehard'), 'Dies at generation 130'],
  [rle('r-pentomino'), 'Settles at 1,103 into 8 blocks, 6 gliders…'],
  ['2o$o!', 'Settles at 1 into 1 block'],
  ['2o8bo$2o9bo$9b3o!', 'Has settled into 1 glider and 1 block'],
  [
    'b2o5b2o$o2bo3bo2bo$bobo4bobo$2bo6bo4$2o$obo$2bo$2b2o4bo!',
    'Settles at 1 into 2 loaves and 1 × Eater 1',
  ],
  [gunWithEater, expect.stringMatching(/^Period 30 from generation \d+$/)],
  ['x = 2, y = 11, rule = /2/3\n2A$2B9$A!', 'Settles at 2 with 4 cells'],
  [rle('gosper-glider-gun'), 'Grows for ever'],
  [rle('pulsar'), ''],
  ['x = 0, y = 0\n!', ''],
])('%j: %s', (pattern, words) => {
  expect(outcomeLabel(identify(pattern))).toEqual(words)
})

test.each([
  ['too-many-cells', 0, 1000, 'Not examined: it has more than 1,000 cells'],
  ['too-many-cells', 70, 1000, 'Gave up at generation 75: it grew past 1,000 cells'],
  [
    'too-many-generations',
    70,
    70,
    'Gave up at generation 75: it had not settled after 70 generations',
  ],
] as const)('%s at %i is explained', (reason, at, limit, words) => {
  const outcome = { kind: 'undecided', reason, at, limit } as const
  expect(outcomeLabel({ kind: 'unknown', outcome }, 5)).toBe(words)
})

test('an object without a name is described', () => {
  expect(['xs14_6is079c', 'xp2_31a08zy0123cko', 'xq12_7'].map(unnamedObjectLabel)).toEqual([
    '14-cell still life',
    'Period-2 oscillator',
    'Period-12 spaceship',
  ])
})
