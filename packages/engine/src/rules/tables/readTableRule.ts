import { LifeError } from '../../errors'
import { MIB } from '../../limits'
import type { Refuse, RuleOptions } from '../ruleBase'
import { ruleFileName } from '../ruleFileName'
import { BUILT_IN } from './builtIn'
import { forGolly } from './forGolly'
import { refuse, sectionsOf } from './lines'
import { tableRule, type TableRule } from './tableRule'

const MAX_FILE_BYTES = 16 * MIB
/** What Foo-1 and Foo-2 take from Foo-shared, if they lack it. */
const SHARED_SECTIONS = ['NAMES', 'COLORS']
const MOST_REMEMBERED = 4

let remembered: { text: string; lender?: string; rule: TableRule }[] = []

/** The rule of this name in the first file that has it, or else among the built-in ones. */
export function readTableRule(
  spelling: string,
  _refuse: Refuse,
  { ruleFiles = [] }: RuleOptions,
): TableRule | undefined {
  const builtIn = BUILT_IN.find(({ spellings }) => spellings.test(spelling))
  const file = fileNamed(spelling, ruleFiles)
  // A built-in table that was written out for Golly is still the built-in one.
  const given = file?.trim() === builtIn?.text.trim() ? undefined : file
  const text = given ?? builtIn?.text
  if (text === undefined) return undefined
  const name = nameOf(text)
  const lender =
    given && name.includes('-') ? fileNamed(name.replace(/[^-]*$/, 'shared'), ruleFiles) : undefined

  const known = remembered.find((entry) => entry.text === text && entry.lender === lender)
  if (known) return known.rule
  const read = given ? readFile(name, text, lender) : tableRule(name, sectionsOf(text))
  const rule =
    given || !builtIn?.inGolly ? { ...read, forGolly: () => forGolly(read.file ?? text) } : read
  remembered = [{ text, lender, rule }, ...remembered].slice(0, MOST_REMEMBERED)
  return rule
}

function nameOf(file: string): string {
  const name = ruleFileName(file)
  if (name) return name
  const number = file.slice(0, Math.max(0, file.search(/\S/))).split(/\r\n?|\n/).length
  return refuse({ text: '', number }, "must be @RULE and the rule's name, which has no colon")
}

const fileNamed = (name: string, files: readonly string[]): string | undefined =>
  files.find((file) => nameOf(file) === name) ??
  files.find((file) => nameOf(file).toLowerCase() === name.toLowerCase())

/** What a rule borrows is written into the file that it carries, so that it travels too. */
function readFile(name: string, text: string, lender?: string): TableRule {
  const sections = sectionsWithinLimit(text)
  let file = text.trimStart()
  for (const [key, section] of lender ? sectionsWithinLimit(lender) : []) {
    if (!SHARED_SECTIONS.includes(key) || sections.has(key)) continue
    sections.set(key, section)
    file += `\n@${key}\n${section.lines.map((line) => `${line.text}\n`).join('')}`
  }
  return tableRule(name, sections, file)
}

function sectionsWithinLimit(text: string): ReturnType<typeof sectionsOf> {
  // The blank lines that stand for a pattern before the rule are not the rule's.
  const own = text.trimStart()
  if (own.length > MAX_FILE_BYTES || new Blob([own]).size > MAX_FILE_BYTES) {
    throw new LifeError('limit', `The rule file of ${nameOf(text)} is past the limit of 16 MiB.`)
  }
  return sectionsOf(text)
}
