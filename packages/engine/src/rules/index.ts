export { checkCell } from './checkCell'
export { everyFamily } from './families'
export { familiesFor } from './familiesFor'
export { formatRule } from './formatRule'
export { latticeOf } from './latticeOf'
export { memoOfRecent } from './memoOfRecent'
export { namedRules } from './names'
export { needsFamilies } from './needsFamilies'
export { contextOf, hasMarks, parseRule, ruleOf, type ParsedRule } from './parseRule'
export { placePattern } from './placePattern'
export { reshapePattern } from './reshape'
export {
  LIFE,
  type Rule,
  type RuleContext,
  type RuleOptions,
  type RuleReader,
  type Traits,
} from './rule'
export { neighboursAt, traitsOf } from './traits'
export { withinStates } from './withinStates'
export { resolveGrid, type WorldOptions } from './world'
export { withoutIdleMarks, withoutMarks } from './withoutMarks'
