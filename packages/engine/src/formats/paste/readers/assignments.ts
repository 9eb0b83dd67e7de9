import { withoutComments } from '../../tables/comments'
import { offer } from '../../tables/judge'
import { plainValue } from '../../tables/table'
import type { PatternReader, Span } from '../candidate'

const ASSIGNMENT =
  /(?<!\w)(\w+)\[(\d+)(?:\]\[|, ?)(\d+)\] ?= ?(?:\w+(?:\.|::))?(['"]?)([^\s;'"]+)\4/g
const MIN_CELLS = 3

/** The cells that source code sets one by one, as in `grid[1][2] = 1`. */
export const assignments: PatternReader = {
  *inText(text) {
    const code = liveCode(text)
    const rows: string[][] = []
    let [label, start, end] = ['', 0, 0]
    for (const { 1: name, 2: row, 3: column, 5: value, index } of code.matchAll(ASSIGNMENT)) {
      if (!label) [label, start] = [name, index]
      if (name !== label) continue
      rows.push([row, column, plainValue(value)])
      end = index
    }
    if (rows.length < MIN_CELLS) return
    const lineAt = (index: number): number => text.slice(0, index).split(/\r\n?|\n/).length
    const span: Span = [lineAt(start), lineAt(end)]
    const isPlain = code.slice(start, end).split(`${label}[`).length === rows.length
    yield* offer({
      header: ['row', 'column', 'state'],
      rows,
      span,
      guesses: ['The first index is read as the row, and the second as the column.'],
      fault: isPlain
        ? undefined
        : { cause: 'only running the code would show which cells it sets' },
    })
  },
}

/** The text without its comments, unless the whole pattern is in them. */
function liveCode(text: string): string {
  const [first] = text.matchAll(ASSIGNMENT)
  if (!first) return text
  const code = withoutComments(text)
  const [one, two, three] = code.matchAll(ASSIGNMENT)
  return three || [one, two].some((match) => match?.[1] === first[1]) ? code : text
}
