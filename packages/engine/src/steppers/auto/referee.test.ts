import { expect, it } from 'vitest'
import { soupTree } from '../../pattern/soup'
import { BIT_TILES, Referee, type Contender } from './referee'

const SOUP = soupTree({ x: 0, y: 0, width: 1024, height: 1024 }, { seed: 1 })
const LAP = 10_000

/** What each side spends on a run, given the cost of a generation after what it has spent in its turn. */
function race(
  generations: number,
  rates: Record<Contender, (spentInTurn: number) => number>,
  { move = Infinity, step = 64, squares = 0 } = {},
) {
  const referee = new Referee(BIT_TILES, { squares, tiles: 0 })
  const spent = { direct: 0, hashlife: 0 }
  let running: Contender = 'direct'
  for (let left = generations, inTurn = 0; left > 0;) {
    const ahead = Math.min(left, move)
    const switches =
      running === 'direct'
        ? referee.favoursHashLife(Math.min(step, ahead), ahead)
        : referee.favoursTiles(() => SOUP)
    if (switches) {
      running = running === 'direct' ? 'hashlife' : 'direct'
      referee.startTurn()
      inTurn = 0
    }
    const rate = rates[running](inTurn)
    const done = Math.min(ahead, Math.ceil(LAP / rate))
    const cost = done * rate
    referee.record(running, ahead, done, running === 'direct' ? cost / BIT_TILES.costOfWork : cost)
    spent[running] += cost
    inTurn += cost
    left -= done
  }
  return spent
}

it('gives HashLife no time in a cheap jump', () => {
  expect(race(3000, { direct: () => 5, hashlife: () => 0.01 }).hashlife).toBe(0)
})

it.each([1000, 5000, 1e5])('gives it nearly all of a costly jump of %i that it wins', (length) => {
  const { direct } = race(length, { direct: () => 5000, hashlife: () => 50 })
  expect(direct).toBeLessThan(length * 50)
})

it.each([2e4, 2e6])('gives it a small share of %i generations that it loses', (length) => {
  const { direct, hashlife } = race(length, { direct: () => 200, hashlife: () => 4000 })
  expect(hashlife).toBeGreaterThan(0)
  expect(hashlife).toBeLessThan(direct / 2)
})

it('lets it win in the end, though it takes long to warm up', () => {
  const warmUp = 2e7
  const hashlife = (spent) => (spent < warmUp ? 1000 : 1e-6)
  expect(race(1e12, { direct: () => 50, hashlife }).direct).toBeLessThan(20 * warmUp)
})

it('goes back to it soon when tiles prove slower still', () => {
  const rates = { direct: () => 5000, hashlife: () => 250 }
  const { direct, hashlife } = race(1e5, rates, { step: Infinity })
  expect(direct).toBeLessThan(hashlife / 3)
})

it('takes many middling moves for a long run, but not single steps', () => {
  const rates = { direct: () => 50, hashlife: () => 10 }
  const { direct, hashlife } = race(1e6, rates, { move: 1000 })
  expect(direct).toBeLessThan(hashlife / 5)
  expect(race(1e4, rates, { move: 1 }).hashlife).toBe(0)
})

it('leaves a soup on tiles while it quietens, and then tries HashLife', () => {
  const direct = (spent) => Math.max(2, 200 - spent / 1000)
  expect(race(5000, { direct, hashlife: () => 1 }, { squares: 20_000 }).hashlife).toBe(0)
  expect(race(1e6, { direct, hashlife: () => 0.01 }, { squares: 20_000 }).direct).toBeLessThan(6e5)
})

it.each([
  [4096, false],
  [64, true],
])('judges a lap that finished nothing by the last instalment, of %i', (instalment, loses) => {
  const referee = new Referee()
  referee.record('direct', 1e6, 1, 100 / BIT_TILES.costOfWork)
  referee.startTurn()
  referee.record('hashlife', 1e6, instalment, 50_000)
  referee.favoursTiles(() => SOUP)
  referee.record('hashlife', 1e6, 0, 100_000)
  expect(referee.favoursTiles(() => SOUP)).toBe(loses)
})

const PATIENT = { ...BIT_TILES, longStep: Infinity, patience: 80, farToGo: 24, blindJump: 1024 }

/** A referee who has seen laps of 100 generations on tiles, at these costs for each. */
function afterLaps(...rates: number[]) {
  const referee = new Referee(PATIENT)
  for (const rate of rates) referee.record('direct', 1e4, 100, (100 * rate) / PATIENT.costOfWork)
  return referee
}

it('leaves patient tiles a jump that they will soon finish, unless their rate is growing', () => {
  expect(afterLaps(40, 40, 40).favoursHashLife(1e4, 1e4)).toBe(false)
  expect(afterLaps(40, 40, 40).favoursHashLife(1e5, 1e5)).toBe(true)
  expect(afterLaps(5, 15, 40).favoursHashLife(1e4, 1e4)).toBe(true)
})

it('watches a long jump only if tiles were very cheap', () => {
  expect(afterLaps(40).lapEnd('hashlife', 1e9, Infinity)).toBe(Infinity)
  expect(afterLaps(0.1).lapEnd('hashlife', 1e9, Infinity)).toBeLessThan(Infinity)
})
