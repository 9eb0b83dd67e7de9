import type { LifeWarning } from '../errors'
import { plural } from '../limits'
import { treeOf } from '../pattern/cellWriter'
import { exceeds } from '../pattern/exceeds'
import { cellsOf, type CellTree } from '../pattern/tree'
import { MARKS_SUFFIX } from './life/readLife'
import type { Rule } from './rule'

/** Drops the cells in states that the rule lacks, with a warning. Under marks, odd states are alive. */
export function withinStates(
  tree: CellTree,
  rule: Rule,
  warnings: LifeWarning[],
  marked = false,
): CellTree {
  // A rule of another kind would take marks for states of its own.
  const states = marked && !MARKS_SUFFIX.test(rule.name) ? 2 : rule.states
  if (!exceeds(tree, states - 1)) return tree
  let lost = 0
  function* allowed(): ReturnType<typeof cellsOf> {
    for (const [x, y, state] of cellsOf(tree)) {
      lost += Number(state >= states)
      yield [x, y, state < states ? state : state & Number(marked)]
    }
  }
  const kept = treeOf(allowed())
  const message = `Dropped ${plural(lost, marked ? 'mark' : 'cell')} in states that ${rule.name} lacks.`
  if (lost) warnings.push({ code: 'states-dropped', message })
  return kept
}
