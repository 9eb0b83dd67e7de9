import { exact, type Reader } from '../../read/draft'
import type { Lines } from '../../read/lines'
import { refuseWithinData } from '../../read/refuseWithinData'
import { Evidence, type PatternReader } from '../candidate'

/** The editor's keystrokes that move its cursor to where the rows begin, such as `1k4h@!`. */
const MOVE = /^(\d*[hjkl]){0,4}@!$/
const isRow = (line: string): boolean =>
  /^[\d.O*o]*[.O*o]$/.test(line) && !/(^|\D)(0|1\D)/.test(line)

/** David Bell's dblife, which begins with a move, or has rows with repeat counts under a ! comment. */
export const dblife: PatternReader = {
  atLine: (lines, { comments }) =>
    begins(lines, comments?.mark === '!')
      ? { evidence: Evidence.SIGNED, read, comments }
      : undefined,
}

function begins(lines: Lines, introduced: boolean): boolean {
  if (!introduced && !MOVE.test(lines.line)) return false
  const ahead = lines.fork()
  if (MOVE.test(ahead.line)) return (ahead.next(), isRow(ahead.line))
  let [counted, alive] = [false, false]
  for (; introduced && isRow(ahead.line) && !(counted && alive); ahead.next()) {
    counted ||= /\d/.test(ahead.line)
    alive ||= /[O*]/.test(ahead.line) || /\do.*\.|\..*o/.test(ahead.line)
  }
  return counted && alive
}

/** As in Golly, a move is not made, and takes up a row. */
const read: Reader = (lines, draft) => {
  for (let y = -1; ; lines.next()) {
    const { line, blanks } = lines
    if (/^[!#]/.test(line)) {
      if (line[0] === '#') draft.note(line)
      else if (/^! ?rule ?:/i.test(line)) draft.setRule(line.replace(/.*?:/, ''))
      else draft.labelled(line.slice(1))
      continue
    }
    const isMove = MOVE.test(line)
    if (!isMove && !isRow(line)) break
    if (isMove && y >= 0)
      draft.warn('guessed', 'Blocks that dblife places apart are read one below another.')
    y += y < 0 ? 1 : 1 + blanks
    let x = draft.corner[0]
    for (const [, count, symbol] of isMove ? [] : line.matchAll(/(\d*)(\D)/g)) {
      const length = exact(Number(count || 1))
      if (symbol !== '.') draft.cells.run(x, draft.corner[1] + y, length)
      x = exact(x + length)
    }
  }
  refuseWithinData(lines, /^(?=.*[O*])[\d.O*o]{2}\S*$/)
  draft.name ??= /^"(.+?)"/.exec(draft.comments[0] ?? '')?.[1]
}
