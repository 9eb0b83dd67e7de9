import { keyOf, namedRules } from '../../../rules/names'
import { Lines } from '../../read/lines'
import { readRle } from '../../read/rle'
import { Evidence, type PatternReader } from '../candidate'

/** A rule with its letters, and one of Generations without. Two bare numbers may be a speed. */
const SPELLINGS = [/^(B\d[\w-]*\/?S[\w/-]*|S[\w-]*\/B\d[\w-]*)$/i, /^[0-8]*\/[0-8]+\/\d{1,3}$/]
const DATA = /^(?=.*[oA])[\dbo.A-X$]+!$/

const NAMES = new Set(namedRules.map(({ name }) => keyOf(name)))

/** Which field is the rule, by its surest form, or else -1. The first may be a pattern's name. */
function ruleAmong(fields: string[]): number {
  const places = SPELLINGS.map((form) => fields.findIndex((field) => form.test(field)))
  return (
    places.find((at) => at >= 0) ??
    fields.findIndex((field, at) => at > 0 && NAMES.has(keyOf(field)))
  )
}

/** The fields of a line of a database of patterns, which has a rule and RLE among them. */
export function fieldsOf(line: string): string[] | undefined {
  if (!line.includes('!') || /^\s*[#![{]/.test(line)) return undefined
  // A name may have a comma in it, where something else parts the fields.
  return [':', '\t', '|', ';', ',']
    .map((mark) =>
      line.split(mark, 100).map((field) => field.trim().replace(/^(["`])(.*)\1$/, '$2')),
    )
    .find((fields) => fields.some((field) => DATA.test(field)) && ruleAmong(fields) >= 0)
}

/** A line of a database. Of several rules, such as the least and the most, the first is run. */
export const databaseLine: PatternReader = {
  atLine({ line }) {
    const fields = fieldsOf(line)
    if (!fields) return undefined
    const [rule, data] = [ruleAmong(fields), fields.findIndex((field) => DATA.test(field))]
    return {
      evidence: Evidence.SIGNED,
      read(lines, draft) {
        draft.setRule(fields[rule])
        if (rule > 0 && data > 0 && /\p{L}/u.test(fields[0])) draft.name = fields[0]
        draft.comment(fields.filter((_, at) => at !== data).join(', '))
        readRle(new Lines(fields[data]), draft)
        lines.next()
      },
    }
  },
}
