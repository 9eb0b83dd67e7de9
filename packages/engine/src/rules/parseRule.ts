import { LifeError } from '../errors'
import type { PatternInfo } from '../pattern/pattern'
import { finite, type AnyGrid } from '../topology/grid'
import { formatRule } from './formatRule'
import { parseGridSuffix } from './gridSuffix'
import { MARKS_SUFFIX, MAX_LENGTH, readLife } from './life/readLife'
import { LIFE, type Refuse, type Rule, type RuleContext } from './rule'

export interface ParsedRule {
  readonly rule: Rule
  /** What the suffix names, if there is one. */
  readonly grid?: AnyGrid | 'infinite'
  /** Set for a History or Super rule that is read without its marks. Its odd states are alive. */
  readonly history?: true
}

const MOST_REMEMBERED = 16
let remembered: [key: unknown[], parsed: ParsedRule][] = []

/** Reads any spelling of a rule, with its grid suffix, or throws a LifeError that says why not. */
export function parseRule(text: string, context: RuleContext = {}): ParsedRule {
  const key = [text, context.families, Boolean(context.marks)].concat(context.ruleFiles ?? [])
  const known = remembered.find(
    ([other]) => other.length === key.length && other.every((part, at) => part === key[at]),
  )
  if (known) return known[1]
  const parsed = parse(text, context)
  remembered = [[key, parsed], ...remembered.slice(0, MOST_REMEMBERED)]
  return parsed
}

/** Only a pattern that has kept its marks is named for a History or Super rule. */
export const hasMarks = ({ rule = LIFE, ruleFile }: Partial<PatternInfo>): boolean =>
  !ruleFile && MARKS_SUFFIX.test(rule)

/** The context with the definition that a pattern carries, which comes before any other. */
export const contextOf = (
  pattern: Partial<PatternInfo>,
  { families, marks = hasMarks(pattern), ruleFiles = [] }: RuleContext = {},
): RuleContext => ({
  families,
  marks,
  ruleFiles: pattern.ruleFile ? [pattern.ruleFile].concat(ruleFiles) : ruleFiles,
})

/** A pattern's own rule. */
export const ruleOf = (pattern: Partial<PatternInfo>, families?: RuleContext['families']): Rule =>
  parseRule(pattern.rule ?? LIFE, contextOf(pattern, { families })).rule

/** The grid that a rule runs on when this one is asked for. It refuses one that the rule cannot take. */
export function gridUnder(rule: Rule, asked?: AnyGrid, context?: RuleContext): AnyGrid | undefined {
  const grid = finite(asked)
  if (grid) return rule.gridFor?.(grid, refuser(rule.name)) ?? grid
  // Reading a tube's suffix checks its size, and that the rule runs in a tube.
  if (asked) parseRule(formatRule(rule.name, asked), context)
  return asked
}

const refuser =
  (text: string): Refuse =>
  (cause, code = 'bad-rule') => {
    throw new LifeError(code, `The rule "${text.trim().slice(0, MAX_LENGTH)}" ${cause}.`)
  }

function parse(text: string, context: RuleContext): ParsedRule {
  if (typeof text !== 'string') {
    throw new LifeError('bad-rule', `A rule is text such as "B3/S23", not of type ${typeof text}.`)
  }
  const refuse = refuser(text)
  const [spelling, ...suffix] = text.replace(/\s/g, '').split(':')
  if (!spelling) refuse('is empty: write one like B3/S23')
  const { families, marks, ruleFiles } = context
  const defined = Array.isArray(ruleFiles) && ruleFiles.some((file) => `${file}`.includes(spelling))
  if (!families && ((marks && MARKS_SUFFIX.test(spelling)) || (defined && spelling !== LIFE))) {
    refuse('is not supported here', 'unsupported-rule')
  }
  const rule = (families ?? readLife)(spelling, refuse, context)
  const edges = suffix.join(':')
  if (edges.length > MAX_LENGTH) refuse('is too long')
  const takesTubes = families !== undefined && rule.range === 1
  const grid = suffix.length > 0 ? parseGridSuffix(edges, takesTubes) : undefined
  const board = grid !== 'infinite' && finite(grid)
  return {
    rule,
    grid: (board && rule.gridFor?.(board, refuse)) || grid,
    ...(rule.states === 2 && !rule.file && MARKS_SUFFIX.test(spelling) && { history: true }),
  }
}
