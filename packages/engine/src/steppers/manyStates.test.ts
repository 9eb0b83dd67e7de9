import { expect, it, vi } from 'vitest'
import { soup } from '../../test/examples'
import { DEFAULT_MEMORY_LIMIT, MIB } from '../limits'
import { treeOf } from '../pattern/cellWriter'
import { cellsOf, type Cell } from '../pattern/tree'
import { withEveryFamily } from '../rules/families'
import { parseRule } from '../rules/parseRule'
import type { AutoStepper } from './auto/autoStepper'
import { advance } from './hashlife/test/patterns'
import { rangeOneStepper } from './manyStates'
import type { Algorithm } from './stepper'

function start(
  text: string,
  cells: Cell[],
  memoryLimit = DEFAULT_MEMORY_LIMIT,
  algorithm: Algorithm = 'auto',
) {
  const { rule } = parseRule(text, withEveryFamily())
  const stepper = rangeOneStepper({ rule, algorithm, memoryLimit })
  stepper.restore(treeOf(cells))
  return stepper as AutoStepper
}

it('steps an ant directly, even a million generations, and jumps it further by HashLife', () => {
  const stepper = start('Langtons-Ant', [[0, 0, 2]])
  for (let step = 0; step < 100; step++) advance(stepper, 1)
  advance(stepper, 1e6)
  expect(stepper.running).toBe('direct')
  advance(stepper, 1e12)
  expect(stepper.running).toBe('hashlife')
})

it('goes back to tiles when a long jump finds too little to reuse', { tags: 'slow' }, () => {
  const cells = soup({ x: 0, y: 0, width: 200, height: 200 }, 2, 3)
  const [stepper, tiles] = [start('B2/S', cells, 8 * MIB), start('B2/S', cells, 8 * MIB, 'direct')]
  const turns = []
  let done = 0
  while (turns.length < 3) {
    done += stepper.step(2 ** 14, Infinity)
    if (turns.at(-1) !== stepper.running) turns.push(stepper.running)
  }
  advance(tiles, done)
  expect(turns).toEqual(['direct', 'hashlife', 'direct'])
  expect([...cellsOf(stepper.snapshot())].join()).toBe([...cellsOf(tiles.snapshot())].join())
})

it('jumps in JavaScript when WebAssembly has no memory to give', () => {
  const memories = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function () {
    throw new RangeError('could not allocate memory')
  })
  const without = start('Langtons-Ant', [[0, 0, 2]])
  advance(without, 1e6)
  expect(memories).toHaveBeenCalled()
  memories.mockRestore()
  const usual = start('Langtons-Ant', [[0, 0, 2]])
  advance(usual, 1e6)
  expect([without.population(), without.bounds()]).toEqual([usual.population(), usual.bounds()])
})
