import { once } from '../download'
import type { PatternInfo } from '../pattern/pattern'
import { needsFamilies } from './needsFamilies'
import type { Rule, RuleOptions, RuleReader } from './rule'

/** Fetches `everyFamily`. */
export const loadFamilies: () => Promise<RuleReader<Rule>> = /* @__PURE__ */ once(async () => {
  const { everyFamily } = await import('./families')
  return everyFamily
})

/** `everyFamily`, if a rule or a pattern needs it. */
export const familiesFor = async (
  rule: string | PatternInfo | undefined,
  options?: RuleOptions,
): Promise<RuleReader<Rule> | undefined> =>
  rule !== undefined && needsFamilies(rule, options) ? loadFamilies() : undefined
