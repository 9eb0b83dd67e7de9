import { LIFE, placePattern } from '@engine/rules'
import type { Change } from '../core/document/change'
import { withStart, type Document } from '../core/document/document'
import { agreeOnRule } from './askParent'
import type { Full } from './full'
import { presentMoment } from './history/moment'

/** Commits a change that somebody asked for: under a rule that the parent agrees to, and as an undo step. */
export async function change(full: Full, next: Document, how: Change): Promise<void> {
  const { rules, history, undoBudget } = full
  const { start } = full.document()
  const rule = await agreeOnRule(full, next.start.rule ?? LIFE)
  if (rule !== next.start.rule) {
    const cells = how.at?.cells ?? next.start
    next = withStart(next, placePattern(cells, rule, next.start.grid, rules.context(start)))
    how = { ...how, at: undefined }
  }
  const direction = how.cause === 'undo' || how.cause === 'redo' ? how.cause : undefined
  const isStep = undoBudget.bytes > 0 && (direction || next.start !== start)
  const before = isStep && (await presentMoment(full))
  await full.commit(next, { ...how, onCommit: () => before && history.record(before, direction) })
}
