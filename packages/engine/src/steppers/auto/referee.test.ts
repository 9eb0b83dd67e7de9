import { expect, it } from 'vitest'
import { soupTree } from '../../pattern/soup'
import { Referee, type Contender } from './referee'

const SOUP = soupTree({ x: 0, y: 0, width: 1024, height: 1024 }, { seed: 1 })

/** Each side's time in a run of 10 ms steps, given their generations a millisecond. */
function race(
  generations: number,
  speeds: Record<Contender, (turnMs: number) => number>,
  step = Infinity,
) {
  const referee = new Referee()
  const spent = { direct: 0, hashlife: 0 }
  let running: Contender = 'direct'
  for (let left = generations, turnMs = 0; left > 0; turnMs += 10) {
    const wanted = Math.min(left, step)
    if (
      running === 'direct'
        ? referee.favoursHashLife(wanted, wanted)
        : referee.favoursTiles(() => SOUP)
    ) {
      running = running === 'direct' ? 'hashlife' : 'direct'
      referee.startTurn()
      turnMs = 0
    }
    const done = Math.min(wanted, 10 * speeds[running](turnMs))
    referee.record(wanted, done, 10, 10_000)
    spent[running] += 10
    left -= done
  }
  return spent
}

it('gives HashLife no time in a short run', () => {
  expect(race(5000, { direct: () => 50, hashlife: () => 1000 }).hashlife).toBe(0)
})

it('gives it a small share where it keeps losing', () => {
  const { direct, hashlife } = race(2e6, { direct: () => 20, hashlife: () => 1 })
  expect(hashlife).toBeGreaterThan(0)
  expect(hashlife).toBeLessThan(direct / 3)
})

it('lets it win in the end, though it takes long to warm up', () => {
  const { direct } = race(1e12, { direct: () => 20, hashlife: (ms) => (ms < 5000 ? 1 : 1e9) })
  // The lost trials add up to less than twice the warm-up, and tiles get eight times each.
  expect(direct).toBeLessThan(2 * 8 * 5000)
})

it('goes back to it soon when tiles prove slower still', () => {
  const { direct, hashlife } = race(1e5, { direct: () => 0.1, hashlife: () => 2 })
  expect(direct).toBeLessThan(hashlife / 3)
})

it('takes many middling steps for a long run', () => {
  const { direct, hashlife } = race(1e6, { direct: () => 20, hashlife: () => 100 }, 1000)
  expect(direct).toBeLessThan(hashlife / 5)
})
