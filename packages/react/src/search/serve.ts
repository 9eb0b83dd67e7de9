import { createHunter, type Hunter } from '@engine/search'
import { inSlices } from '../runner/slices'
import { toLifeError } from '../runner/toLifeError'
import type { Batch, Reply } from './thread'

const PULSE_MS = 1000

/** A worker's side of a search. It works in slices, since a browser is slow to end a worker that never pauses. */
export function serve(reply: (reply: Reply) => void): (batch: Batch) => Promise<void> {
  const { signal } = new AbortController()
  let hunter: Hunter | undefined
  let pulseAt = 0

  function report(): void {
    if (performance.now() < pulseAt) return
    pulseAt = performance.now() + PULSE_MS
    reply({ type: 'pulse' })
  }

  return async ({ source, first, count, longest }) => {
    try {
      hunter ??= createHunter(source)
      const haul = await inSlices(hunter.haul(first, count, longest), { report, signal })
      reply({ type: 'haul', haul })
    } catch (error) {
      const { code, message } = toLifeError(error)
      reply({ type: 'error', code, message })
    }
  }
}
