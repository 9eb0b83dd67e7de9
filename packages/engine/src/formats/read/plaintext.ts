import { exact, type Draft } from './draft'
import type { Lines } from './lines'

/** The cells of the current line, one character each, or undefined if it is not a row. */
export type RowReader = (lines: Lines) => string | undefined

/** Where the picture's top-left corner lies on the rule's grid. Without a grid, it is a comment. */
const POSITION = /^!Position: (-?\d+),(-?\d+)$/

/** Reads ! comments and a picture. */
export function readPlaintext(lines: Lines, draft: Draft, readRow: RowReader): void {
  let ruled = false
  let [y, width] = [-1, 0]
  let corner: number[] | undefined
  for (; ; lines.next()) {
    const { line } = lines
    if (line[0] === '!') {
      // These comments introduce another picture.
      if (y >= 0 && (lines.blanks || line.startsWith('!Name:'))) break
      const rule = ruled ? undefined : /^! ?rule(?: ?[:=]| (?=\S*\d\/))([^(]*)/i.exec(line)?.[1]
      const position = POSITION.exec(line)
      if (rule) draft.setRule(rule)
      if (rule !== undefined) ruled = true
      else if (position && draft.grid) corner = position.slice(1).map((n) => exact(+n + 0))
      else draft.labelled(line.slice(1))
      continue
    }
    const row = readRow(lines)
    if (row === undefined) break
    y += y < 0 ? 1 : 1 + lines.blanks
    width = Math.max(width, row.length)
    const [left, top] = corner ?? draft.corner
    drawRow(draft, row, left, top + y)
  }
  draft.frame = { x: 0, y: 0, width, height: y + 1 }
  if (!/^(https?:|www\.)|\[\[( |$)/.test(draft.comments[0]))
    draft.name ??= draft.comments.shift()?.trim()
}

const [DOT, SPACE] = [46, 32]

/** Any character but a dot or a space is a live cell. */
export function drawRow(draft: Draft, row: string, x: number, y: number): void {
  for (let start = 0, end = 0; end <= row.length; end++) {
    const code = end < row.length ? row.charCodeAt(end) : DOT
    if (code !== DOT && code !== SPACE) continue
    if (end > start) draft.cells.run(x + start, y, end - start)
    start = end + 1
  }
}
