// The rule of a pattern whose format gives none: a text may state one, or only mention it.
import type { LifeWarning } from '../../errors'
import type { PatternData } from '../../pattern/pattern'
import { MARKS_SUFFIX, TABLE_NAME } from '../../rules/life/readLife'
import { rarerRuleNamed } from '../../rules/moreNames'
import { keyOf, namedRules } from '../../rules/names'
import type { RuleOptions } from '../../rules/rule'
import { ruleFileName } from '../../rules/ruleFileName'
import { HINT_OF_RULE } from '../common'
import { quote, type Lines } from '../read/lines'
import { isComment } from './splitJoined'

/** A label at the start of a line or a comment, or a key in JSON. */
const LABELLED =
  /(?:^(?:#r|(?:#[CD]?|[!%*•-])?\s{0,9}(?:the )?rule)|"rule)(?:s|_?string)?"?(?: is)?\s{0,9}[:=\s]\s{0,9}"?([^"]{1,300})/gi
/** How the rules of each family begin, or else the suffix of a grid. */
const SPELT_OUT =
  /^(?=b[xyz]+\/s|[bs]\d|b\/s|s?[0-8]*\/[b0-8]|[0-8]+\/$|[rm]\d+,|ms,?d\d|(g\d+)?r\d+b[\da-f]|(\d+,){4}|g\d+b|w\d+$|map[\w+/]{22}|\S+:[tpkcs]\d)\S+$/i
/** The common names, and those of the built-in tables, which are known without fetching them. */
const NAMES = new Set([
  ...namedRules.map(({ name }) => keyOf(name)),
  'wireworld',
  'langtonsant',
  'immigration',
  'quadlife',
])

function isRule(text: string, { ruleFiles = [] }: RuleOptions): boolean {
  const halves = text.split('|')
  if (halves.length === 2) return halves.every((half) => isRule(half.trim(), { ruleFiles }))
  const name = text.replace(/:.*/, '').replace(MARKS_SUFFIX, '')
  return (
    SPELT_OUT.test(text.replace(/ ?\/ ?/g, '/')) ||
    NAMES.has(keyOf(name)) ||
    rarerRuleNamed(name) !== undefined ||
    (TABLE_NAME.test(name) && !/\s/.test(name)) ||
    [ruleFiles].flat().some((file) => ruleFileName(file)?.toLowerCase() === name.toLowerCase())
  )
}

const withoutRemark = (text: string): string =>
  text.replace(/(\s\(|\s[-–—]\s|[,;.]\s[a-z]{2}).*|[\s,;.]+$/gi, '')

/** The rule that a line states. A remark such as "Rule: be kind" is none. */
export function ruleStatedBy(line: string, options: RuleOptions): string | undefined {
  for (const [, value] of /rule|^#r/i.test(line)
    ? line.replaceAll('**', '').matchAll(LABELLED)
    : []) {
    if (isRule(withoutRemark(value), options)) return withoutRemark(value)
  }
  return undefined
}

export interface StatedRule {
  rule: string
  line: number
  /** Whether it is outside any comment, and so may be about something else. */
  inProse: boolean
}

/**
 * How three written formats begin, and the mark of their comments. They leave Life's rule unsaid,
 * so one of those comments can only mention another.
 */
const WRITTEN = [
  ['!Name:', '! '],
  ['#Life 1.06', '#D '],
  ['[M2] (Lifeboard)', '#'],
]

/** The rules that are stated from here on, before the line `end`. */
export function statedRules(lines: Lines, end: number, options: RuleOptions): StatedRule[] {
  const stated: StatedRule[] = []
  let mark: string | undefined
  for (; lines.line && lines.number < end; lines.next()) {
    const { line, number } = lines
    mark ??= WRITTEN.find(([start]) => line.startsWith(start))?.[1]
    const rule = !(mark && line.startsWith(mark)) && ruleStatedBy(line, options)
    if (rule) stated.push({ rule, line: number, inProse: !isComment(line) })
  }
  return stated
}

/** Words that are spelt as a rule, and those that follow words such as "rule" or "runs in". */
const SPELLING = /(?<![\w/])(?:B\d[\w-]*\/?S|S\d[\w-]*\/B|R\d+,C)[\w/,.-]*/gi
const INTRODUCED =
  /\b(?:rule(?:s|string)?(?: is| ?[:=])?|(?:runs|works) (?:in|under)(?! \d)) (?=(\S+)( \S+)?( \S+)?)/gi
/** Each try is slow. */
const MAX_TRIES = 100

function* mentionsIn(text: string, notes: string[]): Generator<string> {
  for (const [spelling] of text.matchAll(SPELLING)) yield spelling
  for (const [, ...words] of text.matchAll(INTRODUCED))
    yield* [3, 2, 1].map((count) => words.slice(0, count).join(''))
  // Digits and a slash are a date or a fraction, unless they are all of a comment.
  yield* notes.filter((note) => /^\s*[0-8]*\/[0-8]+\s*$/.test(note))
}

function otherRuleIn(text: string, notes: string[], options: RuleOptions): string | undefined {
  let tries = 0
  for (const mention of mentionsIn(text, notes)) {
    if (++tries > MAX_TRIES) break
    const rule = withoutRemark(mention.trim().slice(0, 300))
    const isLife = keyOf(rule) === 'life' || /^(b3\/?s23|s?23\/b?3)(?![\w/-])/i.test(rule)
    if (!isLife && isRule(rule, options)) return rule
  }
  // One word after a label is a rule's name, even if it is not known here.
  return notes.flatMap((note) => /^\s*rule ?[:=] ?([\w-]+)\s*$/i.exec(note)?.[1] ?? [])[0]
}

/** Warns if a pattern that has no rule, and so runs as Life, comes in a text that mentions another. */
export function ruleWarnings(
  text: string,
  { rule, name = '', comments }: PatternData,
  options: RuleOptions,
): LifeWarning[] {
  const notes = [name, ...comments]
  const other = !rule && HINT_OF_RULE.test(text) && otherRuleIn(text, notes, options)
  if (!other) return []
  const where = notes.some((note) => note.includes(other)) ? 'in a comment' : 'mentioned'
  const message = `The rule ${quote(other)} is only ${where}, so the pattern is read as Life.`
  return [{ code: 'guessed', message }]
}
