import { picture } from '../../../../test/examples'
import { Reference } from '../../../../test/reference'
import { treeOf } from '../../../pattern/cellWriter'
import { cellsOf } from '../../../pattern/tree'
import { TreeBuilder } from '../../../pattern/treeBuilder'
import { parseRule } from '../../../rules/parseRule'
import { LIFE } from '../../../rules/rule'
import type { Stepper } from '../../stepper'

export const GUN = treeOf(
  picture(
    [
      '........................o',
      '......................o.o',
      '............oo......oo............oo',
      '...........o...o....oo............oo',
      'oo........o.....o...oo',
      'oo........o...o.oo....o.o',
      '..........o.....o.......o',
      '...........o...o',
      '............oo',
    ].join('/'),
  ),
)

/** The gun repeats every 30 generations, with one more glider of five cells. */
export function gunPopulation(generation: number) {
  const phase = generation % 30
  const reference = new Reference(parseRule(LIFE).rule, undefined, cellsOf(GUN))
  reference.step(phase)
  return reference.cells().length + 5 * ((generation - phase) / 30)
}

/** A square 2^level cells on a side, with one still block in every 16×16. */
export function blockField(level: number) {
  const builder = new TreeBuilder()
  let square = builder.leaf([0b11, 0b11, ...Array(14).fill(0)])
  for (let size = 4; size < level; size++) square = builder.node(square, square, square, square)
  const corner = -(2 ** (level - 1))
  return builder.finish({ x: corner, y: corner, level, planes: [square] })
}

export function advance(stepper: Stepper, generations: number, deadline = Infinity) {
  while (generations > 0) generations -= stepper.step(generations, deadline)
}
