import type { Reader } from '../../read/draft'
import { LIFE_MARK, readLife105, readLife106 } from '../../read/life'
import { MACROCELL_MARK, readMacrocell } from '../../read/macrocell'
import { MCELL_MARK, readMCell } from '../../read/mcell'
import { Evidence, type PatternReader } from '../candidate'

/** The formats that say on their first line what they are. Life 1.05 may begin with just a #P. */
export const signatures: PatternReader = {
  atLine({ line }, { comments }) {
    const read = readerOf(line)
    if (read) return { evidence: Evidence.SIGNED, read }
    if (comments?.placed && /^[.*]+$/.test(line))
      return { evidence: Evidence.SIGNED, read: readLife105, comments }
  },
}

function readerOf(line: string): Reader | undefined {
  const version = LIFE_MARK.exec(line)?.[1]
  if (version) return version === '5' ? readLife105 : readLife106
  if (MACROCELL_MARK.test(line)) return readMacrocell
  if (MCELL_MARK.test(line)) return readMCell
}
