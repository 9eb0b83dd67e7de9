import { MARKS_SUFFIX, TABLE_NAME } from '../../rules/life/readLife'
import { rarerRuleNamed } from '../../rules/moreNames'
import { ruleNamed } from '../../rules/names'
import { ruleFileName } from '../../rules/ruleFileName'
import type { Draft } from '../read/draft'
import type { Lines } from '../read/lines'

/** A rule on a line of its own, or under a key in JSON. */
const LABELLED =
  /(?:^[ \t>]{0,80}(?:#r|[#!]? ?rule)|"rule)(?:string)?"? ?[:= ] ?"?([^"\r\n]{1,300})/gi

const SPELT_OUT = /^(?=.*[/,]|b\d|w\d+$)\S*\d\S*$/i

function isRule(text: string, { context }: Draft): boolean {
  const name = text.replace(/:.*/, '').replace(MARKS_SUFFIX, '')
  const files = [context.ruleFiles ?? []].flat()
  return (
    SPELT_OUT.test(text) ||
    SPELT_OUT.test(name) ||
    Boolean(ruleNamed(name) ?? rarerRuleNamed(name)) ||
    (TABLE_NAME.test(name) && !/\s/.test(name)) ||
    files.some((file) => ruleFileName(file)?.toLowerCase() === name.toLowerCase())
  )
}

/** The rule that a line gives. A remark such as "Rule: be kind" is none. */
export function labelledRule(line: string, draft: Draft): string | undefined {
  for (const [, value] of line.matchAll(LABELLED)) {
    const rule = value.replace(/\s\(.*|[\s,;.]+$/g, '')
    if (isRule(rule, draft)) return rule
  }
  return undefined
}

/** Gives a pattern that names no rule the one that the text round it does, before the line `end`. */
export function takeLabelledRule(lines: Lines, end: number, draft: Draft): void {
  for (; lines.line && lines.number < end; lines.next()) {
    const rule = labelledRule(lines.line, draft)
    if (!rule) continue
    draft.setRule(rule, lines.number)
    return draft.warn('guessed', `The rule is taken from line ${lines.number}.`)
  }
}
