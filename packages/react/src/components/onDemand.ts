import { downloadFailed } from '../board/downloadFailed'
import { lazy } from '../board/lazy'

/** For a board with a `look`. */
export const loadLooks = (): Promise<typeof import('../render/looks/lookRenderer')> =>
  import('../render/looks/lookRenderer').catch(downloadFailed)

/** For a board with hexagons, or with a rule from beyond Life's family. */
export const loadOtherRules = (): Promise<typeof import('../render/otherRules/dress')> =>
  import('../render/otherRules/dress').catch(downloadFailed)

/** For a backdrop whose `pattern` is text. */
export const loadReader = (): Promise<typeof import('../backdrop/reader')> =>
  import('../backdrop/reader').catch(downloadFailed)

/** For a board that is pointed at, focused or edited. */
export const handling = lazy(
  () => import('./handling').catch(downloadFailed),
  (code) => code,
)

/** The same, where a failure is not worth a notice. */
export const tryHandling = (): Promise<typeof handling.loaded> =>
  handling.load().catch(() => undefined)
