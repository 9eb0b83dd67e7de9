import { Lines } from '../../read/lines'
import { readRle } from '../../read/rle'
import { Evidence, type PatternReader } from '../candidate'

const RULE = /^(B\d[\w-]*\/?S[\w/-]*|S[\w-]*\/B\d[\w-]*|\d*\/\d+\/\d+)$/i
const DATA = /^(?=.*[oA])[\dbo.A-X$]+!$/

/** The fields of a line of a database of patterns, which has a rule and RLE among them. */
export function fieldsOf(line: string): string[] | undefined {
  if (!line.includes('!') || /^\s*[#![{]/.test(line)) return undefined
  // A name may have a comma in it, where something else parts the fields.
  return [':', '\t', '|', ';', ',']
    .map((mark) => line.split(mark, 100).map((field) => field.trim().replace(/^"(.*)"$/, '$1')))
    .find((fields) => [RULE, DATA].every((form) => fields.some((field) => form.test(field))))
}

/** A line of a database. Of several rules, such as the least and the most, the first is run. */
export const databaseLine: PatternReader = {
  atLine({ line }) {
    const fields = fieldsOf(line)
    if (!fields) return undefined
    const [rule, data] = [RULE, DATA].map((form) => fields.findIndex((field) => form.test(field)))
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
