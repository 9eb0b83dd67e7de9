import { expect, it, onTestFinished, vi } from 'vitest'
import { DEFAULT_MEMORY_LIMIT } from '../../limits'
import { parseRule } from '../../rules/parseRule'
import { bitLeaves } from './bits/bitLeaves'
import { HashLifeStepper } from './hashLifeStepper'
import { GUN, gunPopulation } from './test/patterns'

/** Someone is watching, and yet nothing is ever cut short. */
const FAR_DEADLINE = Number.MAX_VALUE
const JUMP = 1e9 + 7

/** Takes a gun through a jump, on a clock that moves only as it is read. */
function jump({ deadline, msPerReading = 0, memoryLimit = DEFAULT_MEMORY_LIMIT, length = JUMP }) {
  let time = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (time += msPerReading))
  onTestFinished(() => clock.mockRestore())
  const stepper = new HashLifeStepper(bitLeaves(parseRule('B3/S23').rule), memoryLimit)
  stepper.restore(GUN)
  const instalments = []
  for (let left = length; left > 0; left -= instalments.at(-1)) {
    instalments.push(stepper.step(left, deadline))
    expect(instalments.length, 'calls so far').toBeLessThan(10_000)
  }
  expect(stepper.population()).toBe(gunPopulation(length))
  return { instalments, work: stepper.work }
}

it('does a jump that nobody watches in one piece', () => {
  expect(jump({ deadline: Infinity }).instalments).toEqual([JUMP])
})

it('shows a watched jump early, and yet works little harder for that', () => {
  const watched = jump({ deadline: FAR_DEADLINE })
  expect(watched.instalments[0]).toBeLessThan(JUMP / 1000)
  expect(watched.work).toBeLessThan(5 * jump({ deadline: Infinity }).work)
})

it('never lets the progress of a slow jump leap by a tenth', () => {
  const { instalments } = jump({ deadline: FAR_DEADLINE, msPerReading: 10_000 })
  expect(Math.max(...instalments)).toBeLessThan(JUMP / 10)
})

it('cuts up an unwatched jump once memory pinches, and gets there', () => {
  const tight = { deadline: Infinity, memoryLimit: 2 ** 16, length: 10_000 }
  expect(jump(tight).instalments.length).toBeGreaterThan(1)
})
