import type { LifeRule } from './life/lifeRule'
import type { FurtherRule } from './readers'
import type { RuleOptions, RuleReader } from './ruleBase'

export * from './ruleBase'

/** A rule of any family. Only a family's own folders look past `RuleBase` and `Traits`. */
export type Rule = LifeRule | FurtherRule

/** The options, and the families that are at hand. Without `families`, only Life's own is. */
export interface RuleContext extends RuleOptions {
  families?: RuleReader<Rule>
}
