import type { Core } from '../core'
import type { Turn } from '../queue/queue'

/** Queues a move to the `generation` option, if there is one. */
export function followGeneration({ store, host, queue, load }: Core): void {
  async function move(turn: Turn): Promise<void> {
    // A request to stop that came while this waited was meant for an earlier value of the option.
    turn.stopped = undefined
    const generation = Math.floor(host.options.generation ?? NaN)
    // A bad value has been reported, with the other options.
    if (!(generation >= 0) || generation === store.getState().generation) return
    await (await load.full()).goTo(turn, generation, { amend: true })
  }
  if (host.options.generation !== undefined) queue.background(move, 'jump', followGeneration)
}
