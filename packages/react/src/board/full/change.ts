import { sameCells } from '@engine/pattern'
import { LIFE, placePattern } from '@engine/rules'
import { withList } from '../core/document/cellList'
import type { Change } from '../core/document/change'
import { firstCells, withStart, type Document } from '../core/document/document'
import type { CellList } from '../core/options/options'
import { agreeOnCells, agreeOnRule } from './askParent'
import type { Full } from './full'
import { presentMoment } from './history/moment'

/** The last change that each board's parent did not answer at once, and the history's version then. */
const unanswered = new WeakMap<Document, { next: Document; how: Change; version: number }>()

/**
 * Commits a change that somebody asked for: with a rule and cells that the parent agrees to, and as an
 * undo step. Says whether the parent left it as it was.
 */
export async function change(full: Full, wanted: Document, how: Change): Promise<boolean> {
  const { rules, history } = full
  const present = full.document()
  let next = wanted
  const rule = await agreeOnRule(full, next.start.rule ?? LIFE)
  if (rule !== next.start.rule) {
    const cells = how.at?.cells ?? next.start
    next = withStart(next, placePattern(cells, rule, next.start.grid, rules.context(present.start)))
    how = { ...how, at: undefined }
  }
  const asked = firstCells(next)
  const agreed = agreeOnCells(full, asked, how.stroke) ?? keptThrough(full, next, how)
  if (!agreed) unanswered.set(present, { next, how, version: history.version })
  else if (agreed === asked) await commitStep(full, next, how)
  else await commitStep(full, withStart(next, agreed), { ...how, at: undefined })
  return agreed === asked
}

/** A new rule or grid is no edit, so a parent that keeps its cells has them start again under that. */
function keptThrough(
  { host, rules, document }: Full,
  { start }: Document,
  { cause }: Change,
): Document['start'] | undefined {
  if (cause !== 'rule' && cause !== 'grid') return undefined
  const { generation } = firstCells(document())
  return withList({ ...start, generation }, host.options.cells ?? [], rules.families)
}

export async function commitStep(full: Full, next: Document, how: Change): Promise<void> {
  const { history, undoBudget } = full
  const direction = how.cause === 'undo' || how.cause === 'redo' ? how.cause : undefined
  const isStep = undoBudget.bytes > 0 && (direction || next.start !== full.document().start)
  const before = isStep && (await presentMoment(full))
  await full.commit(next, { ...how, onCommit: () => before && history.record(before, direction) })
}

/** Follows new `cells` from the parent. They may be its late answer to a change, which is then made. */
export async function followCells(full: Full, cells: CellList): Promise<void> {
  const { rules, history } = full
  const present = full.document()
  const late = unanswered.get(present)
  const areThoseOf = (document: Document): boolean => {
    const first = firstCells(document)
    if (cells.length < first.tree.population) return false
    try {
      return sameCells(withList(first, cells, rules.families).tree, first.tree)
    } catch {
      // They do not even suit that document's rule or grid.
      return false
    }
  }
  if (areThoseOf(present)) return
  if (late?.version === history.version && areThoseOf(late.next))
    return commitStep(full, late.next, late.how)
  const start = withList({ ...present.start, generation: 0, warnings: [] }, cells, rules.families)
  await commitStep(full, withStart(present, start), { cause: 'cells' })
}
