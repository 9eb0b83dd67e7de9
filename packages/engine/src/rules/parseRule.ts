import { LifeError, type LifeWarning } from '../errors'
import type { PatternInfo } from '../pattern/pattern'
import type { AnyGrid } from '../topology/grid'
import { parseGridSuffix } from './gridSuffix'
import { MARKS_SUFFIX, MAX_LENGTH, readLife } from './life/readLife'
import { memoOfRecent } from './memoOfRecent'
import { LIFE, type Refuse, type Rule, type RuleContext } from './rule'
import { ruleFileName } from './ruleFileName'

export interface ParsedRule {
  readonly rule: Rule
  /** What the suffix names, if there is one. */
  readonly asked?: AnyGrid | 'infinite'
  /** The board that the rule then runs on, and the warning if that is another. */
  readonly grid?: AnyGrid | 'infinite'
  readonly warnings: LifeWarning[]
  /** Set for a History or Super rule that is read without its marks. Its odd states are alive. */
  readonly history?: true
}

const parsed = /* @__PURE__ */ memoOfRecent<ParsedRule>()

/** Reads any spelling of a rule, with its grid suffix, or throws a LifeError that says why not. */
export function parseRule(text: string, context: RuleContext = {}): ParsedRule {
  const key: unknown[] = [text, context.families, context.marks === false]
  return parsed(key.concat(context.ruleFiles ?? []), () => parse(text, context))
}

/** Whether a pattern has the marks of History or Super. One that has dropped them has the plain rule. */
export const hasMarks = ({ rule = LIFE, ruleFile }: Partial<PatternInfo>): boolean =>
  !ruleFile && MARKS_SUFFIX.test(rule)

/** The context with the definition that a pattern carries, which comes before any other. */
export const contextOf = (
  pattern: Partial<PatternInfo>,
  { families, marks, ruleFiles = [] }: RuleContext = {},
): RuleContext => ({
  families,
  marks,
  ruleFiles: pattern.ruleFile ? [pattern.ruleFile].concat(ruleFiles) : ruleFiles,
})

/** A pattern's own rule. */
export const ruleOf = (pattern: Partial<PatternInfo>, families?: RuleContext['families']): Rule =>
  parseRule(pattern.rule ?? LIFE, contextOf(pattern, { families })).rule

export const refuser =
  (text: string): Refuse =>
  (cause, code = 'bad-rule') => {
    throw new LifeError(code, `The rule "${text.trim().slice(0, MAX_LENGTH)}" ${cause}.`)
  }

function parse(text: string, options: RuleContext): ParsedRule {
  const { families } = options
  if (typeof text !== 'string') {
    throw new LifeError('bad-rule', `A rule is text such as "B3/S23", not of type ${typeof text}.`)
  }
  const refuse = refuser(text)
  const [spelling, ...suffix] = text.replace(/\s/g, '').split(':')
  if (!spelling) refuse('is empty: write one like B3/S23')
  if (!families && mayDefine(options.ruleFiles ?? [], spelling)) {
    refuse('may be in a rule file, which is not supported here', 'unsupported-rule')
  }
  if (!families && options.marks !== false && MARKS_SUFFIX.test(spelling)) {
    refuse('has marks, which are not supported here: marks: false drops them', 'unsupported-rule')
  }
  const rule = (families ?? readLife)(spelling, refuse, options)
  const edges = suffix.join(':')
  if (edges.length > MAX_LENGTH) refuse('is too long')
  const grid = suffix.length > 0 ? parseGridSuffix(edges, families !== undefined) : undefined
  const board = grid !== 'infinite' && grid
  const warnings: LifeWarning[] = []
  return {
    rule,
    asked: grid,
    grid: (board && rule.gridFor?.(board, refuse, warnings)) || grid,
    warnings,
    ...(rule.states === 2 && !rule.file && MARKS_SUFFIX.test(spelling) && { history: true }),
  }
}

/** Whether a file has this name, or else the files are malformed, which the families must report. */
const mayDefine = (files: readonly string[], name: string): boolean =>
  !Array.isArray(files) ||
  files.some((file) => (ruleFileName(file) ?? name).toLowerCase() === name.toLowerCase())
