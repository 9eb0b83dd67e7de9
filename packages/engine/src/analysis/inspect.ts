import { checkPosition } from '../limits'
import type { PatternData } from '../pattern/pattern'
import { cellAt } from '../pattern/tree'
import { ruleOf } from '../rules/parseRule'
import type { Fate, RuleContext } from '../rules/rule'
import { neighboursAt, traitsOf } from '../rules/traits'
import { wrapCell, type Point } from '../topology/wrap'

export type { Fate }

/** One cell's present and next generation. */
export interface Inspection extends Point {
  /** The cell's state now. */
  readonly state: number
  /** The live neighbours. On a tiny torus one cell can be a neighbour, and be listed, twice. */
  readonly neighbours: readonly Point[]
  /** Its state in the next generation. */
  readonly nextState: number
  /** What is about to happen to it, and why. */
  readonly fate: Fate
}

export function inspectCell(
  pattern: PatternData,
  x: number,
  y: number,
  families?: RuleContext['families'],
): Inspection {
  checkPosition(x, y)
  const { tree, grid, generation } = pattern
  const rule = ruleOf(pattern, families)
  const traits = traitsOf(rule)
  const stride = 2 * rule.range + 1
  const cells = new Uint8Array(stride * stride)
  const centre = cells.length >> 1
  const state = (cells[centre] = cellAt(tree, x, y))
  const neighbours: Point[] = []
  for (const { x: dx, y: dy } of neighboursAt(rule, { x, y }, generation)) {
    const place = wrapCell(grid, x + dx, y + dy)
    if (!place || !(dx || dy)) continue
    const near = (cells[centre + dy * stride + dx] = cellAt(tree, place.x, place.y))
    if (traits.isAlive(near)) neighbours.push(place)
  }
  const nextState = rule.next(cells, centre, stride, generation, { x, y })
  return {
    x,
    y,
    state,
    neighbours,
    nextState,
    fate: traits.fate(state, nextState, neighbours.length),
  }
}
