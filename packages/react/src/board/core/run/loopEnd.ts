import type { Core } from '../core'
import { firstGeneration } from '../document/document'

/** The generation after which the run starts again. An edit at or after it ends the looping. */
export function loopEnd({ host, document }: Core): number {
  const last = Math.floor(host.options.loop ?? host.script?.loop() ?? Infinity)
  return last > firstGeneration(document()) ? last : Infinity
}
