import { readAlternating } from './alternating/readAlternating'
import { readB0 } from './b0/readB0'
import { refuseForeign } from './foreignFamilies'
import { readHexagonal } from './hexagonal/readHexagonal'
import { readLarger } from './larger/readLarger'
import { readMargolus } from './margolus/readMargolus'
import { readMarks } from './marks/readMarks'
import { readTableRule } from './tables/readTableRule'
import { readTriangular } from './triangular/readTriangular'
import { readWolfram } from './wolfram/readWolfram'

/**
 * Every further family, in the order in which they are asked. A reader gives undefined for a rule
 * that is not its own. Its rules have a `family`, a `RuleBase` and `Traits`. One that is made of
 * other rules gets a `ReadPart` too.
 */
export const READERS = [
  readTableRule,
  refuseForeign,
  readMarks,
  readAlternating,
  readLarger,
  readMargolus,
  readTriangular,
  readHexagonal,
  readWolfram,
  readB0,
] as const

export type FurtherRule = Exclude<
  ReturnType<(typeof READERS)[number]>,
  { family: 'life' } | undefined
>
