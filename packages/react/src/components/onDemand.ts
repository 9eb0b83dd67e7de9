import { downloadFailed } from '../board/downloadFailed'

/** For a board with a `look`. */
export const loadLooks = (): Promise<typeof import('../render/looks/lookRenderer')> =>
  import('../render/looks/lookRenderer').catch(downloadFailed)

/** For a board with hexagons, or with a rule from beyond Life's family. */
export const loadOtherRules = (): Promise<typeof import('../render/otherRules/dress')> =>
  import('../render/otherRules/dress').catch(downloadFailed)

/** For a backdrop whose `pattern` is text. */
export const loadReader = (): Promise<typeof import('../backdrop/reader')> =>
  import('../backdrop/reader').catch(downloadFailed)

/** For a board with a cursor, a selection or an inspected cell. */
export const loadMarks = (): Promise<typeof import('../render/drawMarks')> =>
  import('../render/drawMarks').catch(downloadFailed)
