import type { Turn } from '../store/queue'
import type { Parts } from './parts'

/**
 * How a move bears on the jumps before it. 'forward' and 'back' count from where those end,
 * 'elsewhere' does not, and 'idle' has nothing to do after one, as there is then nothing to redo.
 */
export type Manner = 'forward' | 'back' | 'elsewhere' | 'idle'

const isMove = ({ kind }: Turn): boolean => kind === 'jump' || kind === 'stepBack'
const needsCells = ({ kind }: Turn): boolean => kind === 'command' || kind === 'selection'

export const showsJump = ({ store }: Parts): boolean => store.getState().progress?.task === 'jump'

/** Cuts short the long jumps asked for so far. A step back is left to finish, unless it is seen to be slow. */
export function stopJumps(parts: Parts, which: Turn['stopped'], turns = parts.queue.turns): void {
  for (const turn of turns) {
    if (turn.stopped !== 'all' && (turn.kind === 'jump' || showsJump(parts))) turn.stopped = which
  }
}

/**
 * The earlier moves that need not arrive, now that another is coming. A command that waits between
 * them keeps its exact generation, unless someone is watching a jump that may never end.
 */
export function supersede(parts: Parts, manner: Manner): Turn[] {
  const { turns } = parts.queue
  const needed = turns.findLastIndex(needsCells) + 1
  const unneeded = turns.slice(needed).filter(isMove)
  if (manner === 'elsewhere') {
    if (showsJump(parts)) stopJumps(parts, 'forward', turns.slice(0, needed))
    return unneeded
  }
  // A held key is one replay for all the steps that wait. The one under way still shows its result.
  const last = unneeded.at(-1)
  return manner === 'back' && last?.kind === 'stepBack' && last !== turns[0] ? [last] : []
}
