import { afterEach, expect, it, vi } from 'vitest'
import { Pace } from './pace'

afterEach(() => vi.restoreAllMocks())

/** The instalments of a watched jump, when each takes this long. */
function instalmentsOf(generations: number, ms: number) {
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => now)
  const pace = new Pace()
  const instalments = []
  for (let left = generations; left > 0; left -= instalments.at(-1)!) {
    instalments.push(pace.next(left, true))
    now += ms
    pace.finished(left)
  }
  return instalments
}

it('doubles quick instalments', () => {
  expect(instalmentsOf(100, 1)).toEqual([1, 2, 4, 8, 16, 32, 37])
})

it('doubles slow ones only until they show enough progress', () => {
  expect(Math.max(...instalmentsOf(2 ** 20, 1000))).toBe(2 ** 15)
})

it('does an unwatched jump in one piece, until memory pinches', () => {
  const pace = new Pace()
  expect(pace.next(1e9, false)).toBe(1e9)
  expect(pace.collected(1e9, false)).toBe(true)
  expect(pace.next(1e9, false)).toBe(1)
  expect(pace.collected(1e9, true)).toBe(false)
})
