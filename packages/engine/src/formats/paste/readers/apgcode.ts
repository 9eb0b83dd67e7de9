import { APGCODE, readApgcode } from '../../read/apgcode'
import { Evidence, type PatternReader } from '../candidate'
import { isComment } from '../splitJoined'

/** An apgcode, on a line of its own or among other words. */
export const apgcode: PatternReader = {
  atLine({ line }) {
    const code = isComment(line) ? undefined : APGCODE.exec(line)?.[0]
    if (code)
      return { evidence: code === line ? Evidence.LIKELY : Evidence.FAINT, read: readApgcode }
  },
}
