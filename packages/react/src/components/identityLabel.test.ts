import { catalog, landmarks } from '@engine/catalog'
import { identify } from '@engine/index'
import { expect, test } from 'vitest'
import { identityLabel } from './identityLabel'

test.each([
  ['Block', 'Block: still life'],
  ['Pulsar', 'Pulsar: oscillator, period 3'],
  ['Glider', 'Glider: spaceship, period 4, c/4, moving up and left'],
  ['Lightweight spaceship', 'Lightweight spaceship, period 4, c/2, moving left'],
  ['Diehard', 'Diehard'],
  ['Gosper glider gun', 'Gosper glider gun, period 30'],
])('%s is told as "%s"', (wanted, words) => {
  const { rle } = [...catalog, ...landmarks].find(({ name }) => name === wanted)!
  expect(identityLabel(identify(rle))).toBe(words)
})

test.each([
  [
    { kind: 'spaceship', period: 6, dx: -1, dy: -2 },
    'Spaceship, period 6, (2,1)c/6, moving up and left',
  ],
  [{ kind: 'puffer', period: 10, dx: 0, dy: 4 }, 'Puffer, period 10, 2c/5, moving down'],
  [{ kind: 'spaceship', period: 1, dx: 1, dy: 0 }, 'Spaceship, period 1, c, moving right'],
] as const)('%j is told as "%s"', (identity, words) => {
  expect(identityLabel({ ...identity, outcome: { kind: 'grows' } })).toBe(words)
})
