import { rarerRuleNamed } from './moreNames'
import { keyOf } from './names'
import type { Rule, RuleReader } from './rule'
import { ruleFileName } from './ruleFileName'

/** Names that stand for Larger than Life rules here, with what they stand for in LifeViewer. */
const IN_LIFEVIEWER = new Map([
  ['bugs', 'B3567/S15678'],
  ['majority', 'B45678/S5678'],
])

/** The families, for a text that could come from either program, and so must spell such a rule out. */
export const refusingAmbiguous =
  (families: RuleReader<Rule>): RuleReader<Rule> =>
  (spelling, refuse, options) => {
    const other = IN_LIFEVIEWER.get(keyOf(spelling))
    const isDefined = (file: string): boolean => keyOf(ruleFileName(file) ?? '') === keyOf(spelling)
    if (other && ![options.ruleFiles ?? []].flat().some(isDefined)) {
      const both = `${rarerRuleNamed(spelling)} in Larger than Life, and ${other} in LifeViewer`
      refuse(`is ${both}: write the one that you mean`)
    }
    return families(spelling, refuse, options)
  }
