import { toLifeError } from '../runner/toLifeError'
import { onDemand } from './onDemand'
import type { Host } from './options/host'

/** Whether the further families might read what Life's could not. */
export const callsForFamilies = (error: unknown): boolean =>
  /unsupported|rule/.test(toLifeError(error).code)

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
    if (host.families || !callsForFamilies(error)) throw error
    host.families = (await onDemand.families()).furtherFamilies
    return work()
  }
}
