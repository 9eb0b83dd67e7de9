import { cornerOf } from '../../rules/margolus/blocks'
import type { MargolusRule } from '../../rules/margolus/readMargolus'
import { choose, lookUp, type Logic } from './wires'

/** Each cell finds the rest of its Margolus block, and looks up its own corner of what that becomes. */
export const blockLogic =
  ({ turns }: MargolusRule, parity: number): Logic =>
  (wires) => {
    const { gate, oddColumn, oddRow, always, never } = wires
    const [isRight, isLower] = [oddColumn, oddRow].map((odd) =>
      gate('xor', odd, parity ? always : never),
    )
    const beside = (dy: number): number =>
      choose(wires, isRight, wires.bit(1, dy, 0), wires.bit(-1, dy, 0))
    const own = (dy: number): number => wires.bit(0, dy, 0)
    // The block as a cell sees it: itself, and the cells across from it in its row, its column and its diagonal.
    const seen = [
      own(0),
      beside(0),
      ...[own, beside].map((cell) => choose(wires, isLower, cell(1), cell(-1))),
    ]
    const next = lookUp(wires, [isLower, isRight, ...seen], (index) => {
      const corner = cornerOf({ x: index >> 1, y: index }, 0)
      const block = seen.reduce(
        (sum, _, at) => sum | (((index >> (2 + at)) & 1) << (at ^ corner)),
        0,
      )
      return ((turns[parity][block] >> corner) & 1) === 1
    })
    return [next]
  }
