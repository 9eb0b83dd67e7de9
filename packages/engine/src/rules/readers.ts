import { readB0 } from './b0/readB0'
import { refuseForeign } from './foreignFamilies'
import { readLarger } from './larger/readLarger'
import { readWolfram } from './life/readWolfram'
import { readMarks } from './marks/readMarks'
import { readTableRule } from './tables/readTableRule'

/**
 * Every further family, in the order in which they are asked. A reader gives undefined for a rule
 * that is not its own. Its rules have a `family`, a `RuleBase` and `Traits`.
 */
export const READERS = [
  readTableRule,
  refuseForeign,
  readLarger,
  readMarks,
  readWolfram,
  readB0,
] as const

export type FurtherRule = Exclude<
  ReturnType<(typeof READERS)[number]>,
  { family: 'life' } | undefined
>
