import { sameGrid } from '@engine/topology'
import type { Core } from '../core'
import { resizedGrid } from '../document/filling'
import { catchUp, refresh } from '../frames'
import { siteOf } from '../siteOf'
import type { Starter } from './starter'

/** Queues the work of fitting the board to its element. */
export function followSize(core: Core, starter: Starter): void {
  const { store, host, queue, camera, load } = core
  async function fit(): Promise<void> {
    if (starter.isProvisional && !store.getState().error) return starter.setUp(host.options)
    const document = core.document()
    if (!sameGrid(resizedGrid(document, siteOf(core)), document.start.grid))
      return (await load.full()).grow()
    camera.reframe()
    // At a run's start someone may be drawing, so following waits for time to move.
    const { generation, timeline } = store.getState()
    await (generation > timeline.start ? catchUp : refresh)(core)
  }
  queue.background(fit, 'command', followSize)
}
