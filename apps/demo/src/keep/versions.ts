import type { BoardState, Pattern } from 'lifeboard'
import { newId } from './records'

/** One board as its user thinks of it. It lasts through edits, until another board replaces it. */
export interface Work {
  id: string
  name?: string
  /** Whether the user has changed or named it. Only then does it join the list. */
  listed?: boolean
  /** Whether storage has held it, in the list or as the draft. */
  stored?: boolean
  /** Its last drawing that was made, and not just come back to by an undo. */
  newest?: Version
}

/** A drawing that has been on show in this tab. Each change of cells, rule or grid makes another. */
export interface Version {
  id: string
  work: Work
  /** The board when it last showed this version. The drawing is its `runStart`. */
  state: BoardState
  /** The cells that its run was last seen at. */
  reached: Pattern
  /** Whether it must never be dropped. */
  kept?: boolean
  /** Whether it came from storage. The page that made it may still show it, so this one never drops it. */
  reopened?: boolean
}

export const newVersion = (work: Work, state: BoardState): Version => ({
  id: newId(),
  work,
  state,
  reached: state.runStart,
})

export const isAtStart = ({ generation, runStart }: BoardState): boolean =>
  generation === runStart.generation

/** What is empty, or as it was opened, is saved only as the tab's draft. */
export const isDraft = ({ work, state }: Version): boolean =>
  !work.listed || state.runStart.population === 0

/**
 * The one rule by which versions are thinned. A version is only a step on the way to the next if
 * that just adds cells to it, and it was neither run nor named.
 */
export const isStepTo = (next: Version, version: Version): boolean =>
  !version.kept &&
  !version.reopened &&
  version.work === next.work &&
  holds(next.state.runStart, version.state.runStart)

/** Past this, a comparison would hold up the hand that draws, so the version is kept. */
const MAX_COMPARED_CELLS = 2 ** 18

const worldOf = ({ rule, ruleFile, grid, tube, generation }: Pattern): string =>
  JSON.stringify([rule, ruleFile, grid, tube, generation])

/** Whether a pattern has every cell of another, in the same state and under the same rule and grid. */
function holds(whole: Pattern, part: Pattern): boolean {
  if (whole.population < part.population || whole.population > MAX_COMPARED_CELLS) return false
  if (worldOf(whole) !== worldOf(part)) return false
  // Both come in reading order, so one pass is enough.
  const wanted = part.cells()[Symbol.iterator]()
  let next = wanted.next()
  for (const cell of whole.cells()) {
    if (next.done) break
    if (next.value.every((value, at) => value === cell[at])) next = wanted.next()
  }
  return next.done === true
}
