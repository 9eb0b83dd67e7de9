import { expect, it } from 'vitest'
import { Pace } from './pace'

/** The instalments of a watched jump, when each takes this long. */
function instalmentsOf(generations: number, ms: number) {
  let now = 0
  const pace = new Pace(16, () => now)
  const instalments = []
  for (let left = generations; left > 0; left -= instalments.at(-1)!) {
    instalments.push(pace.next(left, true))
    now += ms
    pace.finished(left)
  }
  return instalments
}

it('doubles quick instalments, with the odd generations first', () => {
  expect(instalmentsOf(1003, 1)).toEqual([11, 32, 64, 128, 256, 512])
  expect(instalmentsOf(256, 1)).toEqual([16, 16, 32, 64, 128])
})

it('doubles slow ones only until they show enough progress', () => {
  expect(Math.max(...instalmentsOf(2 ** 20, 1000))).toBe(2 ** 15)
})

it('does an unwatched jump in one piece, until memory pinches', () => {
  const pace = new Pace(2)
  expect(pace.next(1e9, false)).toBe(1e9)
  expect(pace.collected(1e9, false)).toBe(true)
  expect(pace.next(1e9, false)).toBe(2)
  expect(pace.collected(1e9, true)).toBe(true)
  expect(pace.next(1e9, false)).toBe(1)
  expect(pace.collected(1e9, true)).toBe(false)
})
