import { isAboutRule } from '@engine/errors'
import { toLifeError } from '../runner/toLifeError'
import { onDemand } from './onDemand'
import type { Host } from './options/host'

/**
 * Does work that changes nothing if it fails. If it meets a rule or a grid that it cannot read, the
 * further families are fetched, and have the last word.
 */
export async function withFamilies<Result>(
  host: Host,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    if (host.families || !isAboutRule(toLifeError(error))) throw error
    host.families = (await onDemand.families()).furtherFamilies
    return work()
  }
}
