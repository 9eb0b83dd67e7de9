import type { BoardState, EditCause, Pattern } from 'lifeboard'

/** One board as its user thinks of it. It lasts through edits, until another board replaces it. */
export interface Work {
  name?: string
  /** Whether the user has put something into it. Only then does it join the list. */
  changed?: boolean
  /** Its record in the list. */
  id?: string
  /** The record that it was opened from, and leaves as it is. */
  copyOf?: string
  /** What was last saved of it, and where. */
  saved?: { id: string; runStart: Pattern }
  /** Whether it has lost a record, which the user deleted or the browser evicted. */
  deleted?: boolean
}

/** A drawing with fewer cells than a glider is taken for a slip, and is not kept when erased. */
const FEW_CELLS = 5
const EDITS: EditCause[] = ['cells', 'rule', 'grid', 'resize', 'setup']

/** Knows which work each run belongs to, so that an undo of a Clear goes back to the same record. */
export class Works {
  current: Work = {}
  private readonly byRun = new WeakMap<Pattern, Work>()

  adopt(work: Work, { runStart }: BoardState): void {
    this.byRun.set(runStart, (this.current = work))
  }

  follow(cause: EditCause, before: BoardState, now: BoardState): void {
    this.adopt(this.byRun.get(now.runStart) ?? this.workAfter(cause, before, now), now)
    if (cause === 'cells' || cause === 'rule') this.current.changed = true
  }

  /** An edit goes on in the same work, unless it would write over a drawing that is worth keeping. */
  private workAfter(cause: EditCause, before: BoardState, now: BoardState): Work {
    if (!EDITS.includes(cause)) return { name: now.about.name }
    const diedOut = before.population === 0 && before.runStart.population > 0
    const wipedOut = now.population === 0 && before.population >= FEW_CELLS
    if (cause === 'cells' && (diedOut || wipedOut)) return {}
    // This happens once to a drawing, so drawing on a running board does not fill the list.
    const { name, id, changed } = this.current
    const leavesDrawing = changed && before.runStart.generation === 0 && before.generation > 0
    return leavesDrawing ? { name, copyOf: id } : this.current
  }
}
