import { describe, expect, it, vi } from 'vitest'
import { describeConformance } from '../../../../test/conformance'
import { soup } from '../../../../test/examples'
import { DEFAULT_MEMORY_LIMIT } from '../../../limits'
import { treeOf } from '../../../pattern/cellWriter'
import { translate } from '../../../pattern/move'
import { cellsOf } from '../../../pattern/tree'
import { parseRule } from '../../../rules/parseRule'
import { createUniverse } from '../../../createUniverse'
import { createDirectStepper } from '../../createDirectStepper'
import { HashLifeStepper } from '../hashLifeStepper'
import { NodeStore } from '../nodeStore'
import { advance, blockField } from '../test/patterns'
import { stateLeaves } from './stateLeaves'

const KIB = 2 ** 10

describeConformance(
  'HashLife of many states',
  ({ rule, memoryLimit }) => new HashLifeStepper(stateLeaves(rule), memoryLimit),
  { grids: false, tinyMemoryLimit: 64 * KIB },
)

describeConformance(
  'HashLife of many states without WebAssembly',
  ({ rule, memoryLimit }) => new HashLifeStepper(stateLeaves(rule, 'plain'), memoryLimit),
  { grids: false, tinyMemoryLimit: 64 * KIB, slow: true },
)

describe('HashLife of many states', () => {
  it("takes a spaceship of Brian's Brain 10^15 generations on", () => {
    const universe = createUniverse({ pattern: 'x = 2, y = 2, rule = /2/3\nBA$BA!' })
    universe.step(1e15)
    expect(universe.bounds).toEqual({ x: 1e15, y: 0, width: 2, height: 2 })
    expect([universe.get(1e15, 0), universe.get(1e15 + 1, 1)]).toEqual([2, 1])
  })

  it.each([0, Infinity])('collects many times in a jump, with the deadline %d', (deadline) => {
    const collections = vi.spyOn(NodeStore.prototype, 'truncate')
    const { rule } = parseRule('345/2/4')
    const stepper = new HashLifeStepper(stateLeaves(rule), 96 * KIB)
    const tiles = createDirectStepper({
      rule,
      algorithm: 'direct',
      memoryLimit: DEFAULT_MEMORY_LIMIT,
    })
    for (const each of [stepper, tiles]) {
      each.restore(treeOf(soup({ x: -30, y: -9, width: 96, height: 96 }, 4, 1)))
      advance(each, 120, deadline)
    }
    expect([...cellsOf(stepper.snapshot())]).toEqual([...cellsOf(tiles.snapshot())])
    expect(collections.mock.calls.length).toBeGreaterThan(3)
    collections.mockRestore()
  })

  it('takes in and gives back 2^74 cells at any offset', () => {
    const field = translate(blockField(40), 7, -13)
    const stepper = new HashLifeStepper(stateLeaves(parseRule('23/3/3').rule), DEFAULT_MEMORY_LIMIT)
    stepper.restore(field)
    advance(stepper, 1e6)
    expect(stepper.snapshot()).toMatchObject({ population: 2 ** 74, bounds: field.bounds })
  })
})
