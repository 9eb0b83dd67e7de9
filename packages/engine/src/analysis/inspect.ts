import { checkPosition } from '../limits'
import type { PatternData } from '../pattern/pattern'
import { cellAt } from '../pattern/tree'
import { parseRule } from '../rules/parseRule'
import { nextState } from '../rules/nextState'
import { LIFE, type Rule } from '../rules/rule'
import { wrapCell, type Point } from '../topology/wrap'
import { CENTRE_BIT, NEIGHBOURS } from './neighbours'

/**
 * Why a cell will be what it will be. 'empty' stays dead, 'ageing' is a Generations cell on its way
 * out, and 'arrangement' dies although the rule lets both fewer and more neighbours survive.
 * Later releases may add reasons.
 */
export type Fate =
  'loneliness' | 'overcrowding' | 'survival' | 'birth' | 'empty' | 'ageing' | 'arrangement'

/** One cell's present and next generation. */
export interface Inspection extends Point {
  readonly state: number
  /** The live neighbours. On a tiny torus one cell can be a neighbour, and be listed, twice. */
  readonly neighbours: readonly Point[]
  readonly nextState: number
  readonly fate: Fate
}

export function inspectCell(
  { tree, grid, rule: ruleText = LIFE }: PatternData,
  x: number,
  y: number,
): Inspection {
  checkPosition(x, y)
  const { rule } = parseRule(ruleText)
  const state = cellAt(tree, x, y)
  const neighbours: Point[] = []
  let neighbourhood = state === 1 ? CENTRE_BIT : 0
  for (const { dx, dy, bit } of neighboursOf(rule)) {
    const position = wrapCell(grid, x + dx, y + dy)
    if (!position || cellAt(tree, position.x, position.y) !== 1) continue
    neighbours.push(position)
    neighbourhood |= bit
  }
  const next = nextState(rule, state, neighbourhood)
  const fate =
    state > 1
      ? 'ageing'
      : state === 0
        ? next
          ? 'birth'
          : 'empty'
        : next === 1
          ? 'survival'
          : causeOfDeath(rule, neighbours.length)
  return { x, y, state, neighbours, nextState: next, fate }
}

/** The neighbours that the rule looks at: fewer than eight for von Neumann and hexagonal rules. */
const neighboursOf = ({ table }: Rule): typeof NEIGHBOURS =>
  NEIGHBOURS.filter(({ bit }) => table.some((alive, index) => alive !== table[index ^ bit]))

function causeOfDeath(rule: Rule, neighbours: number): Fate {
  const heeded = neighboursOf(rule)
  const survivable = [...rule.table.keys()]
    .filter((index) => index & CENTRE_BIT && rule.table[index])
    .map((index) => heeded.filter(({ bit }) => index & bit).length)
  if (survivable.length === 0) return 'ageing'
  if (neighbours < Math.min(...survivable)) return 'loneliness'
  return neighbours > Math.max(...survivable) ? 'overcrowding' : 'arrangement'
}
