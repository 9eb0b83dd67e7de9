import type { Turn } from './queue'
import type { Core } from '../core'

/**
 * How a move in time relates to the jumps that are queued before it. 'forward' and 'back' count from
 * where those end. 'elsewhere' has its own target, so they need not arrive. 'idle' leaves them alone.
 */
export type Manner = 'forward' | 'back' | 'elsewhere' | 'idle'

const isMove = ({ kind }: Turn): boolean => kind === 'jump' || kind === 'stepBack'
const needsCells = ({ kind }: Turn): boolean => kind === 'command' || kind === 'selection'

export const showsJump = ({ store }: Core): boolean => store.getState().progress?.task === 'jump'

/** Cuts short the long jumps asked for so far. A step back is left to finish, unless it is seen to be slow. */
export function stopJumps(core: Core, which: Turn['stopped'], turns = core.queue.turns): void {
  for (const turn of turns) {
    if (turn.stopped !== 'all' && (turn.kind === 'jump' || showsJump(core))) turn.stopped = which
  }
}

/**
 * The earlier moves that need not arrive, now that another is coming. A jump that a queued command
 * depends on must finish, unless it is slow enough to show progress.
 */
export function supersede(core: Core, manner: Manner): Turn[] {
  const { turns } = core.queue
  const needed = turns.findLastIndex(needsCells) + 1
  const unneeded = turns.slice(needed).filter(isMove)
  if (manner === 'elsewhere') {
    if (showsJump(core)) stopJumps(core, 'forward', turns.slice(0, needed))
    return unneeded
  }
  // While a key is held, all the steps back that wait become one replay. The one under way still finishes.
  const last = unneeded.at(-1)
  return manner === 'back' && last?.kind === 'stepBack' && last !== turns[0] ? [last] : []
}
