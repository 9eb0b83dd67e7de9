import type { Turn } from '../store/queue'
import type { Parts } from './parts'

/**
 * How a move bears on the jumps before it. 'forward' and 'back' count from where those end,
 * 'elsewhere' does not, and 'idle' has nothing to do after one, as there is then nothing to redo.
 */
export type Manner = 'forward' | 'back' | 'elsewhere' | 'idle'

const isMove = ({ kind }: Turn): boolean => kind === 'jump' || kind === 'stepBack'
const needsCells = ({ kind }: Turn): boolean => kind === 'command' || kind === 'selection'
const showsJump = ({ store }: Parts): boolean => store.getState().progress?.task === 'jump'

/** Cuts short every long jump asked for so far. A step back is left to finish, unless it is seen to be slow. */
export function stopJumps(parts: Parts): void {
  for (const turn of parts.queue.turns) turn.stopped ||= turn.kind === 'jump' || showsJump(parts)
}

/**
 * The earlier moves that need not arrive, now that another is coming. A command that waits between
 * them keeps its exact generation, unless someone is watching the jump and wants to be elsewhere.
 */
export function supersede(parts: Parts, manner: Manner): Turn[] {
  const { turns } = parts.queue
  const unneeded = turns.slice(turns.findLastIndex(needsCells) + 1)
  if (manner === 'elsewhere') return (showsJump(parts) ? turns : unneeded).filter(isMove)
  // A held key is one replay for all the steps that wait. The one under way still shows its result.
  const last = unneeded.findLast(isMove)
  return manner === 'back' && last?.kind === 'stepBack' && last !== turns[0] ? [last] : []
}
