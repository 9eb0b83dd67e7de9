import { LIFE } from '../../rules/rule'
import { exact, type Draft } from './draft'
import { damaged, quote, type Lines } from './lines'
import { refuseWithinData } from './refuseWithinData'
import { drawRow } from './plaintext'
import { ruleOn } from './ruleLine'

export const LIFE_MARK = /^#life\s*1\.0([56])/i

const POINT = /^([+-]?\d+)[\s,]+([+-]?\d+)$/
const ROW = /^[.*Oo]+$/

/** Reads Life 1.05: blocks of rows, each placed by #P. A blank line is not a row. */
export function readLife105(lines: Lines, draft: Draft): void {
  let [x, y] = [0, 0]
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  readBody(lines, draft, /^#P\s|^(?!\.+$|\*+$)[.*]+([^.*]([.*].*)?)?$/, (line) => {
    if (/^#P(\s|$)/.test(line)) {
      const corner = line.slice(2).trim() || '0 0'
      ;[x, y] = pointOf(corner) ?? damaged(`#P needs two whole numbers, not ${quote(corner)}.`)
    } else if (ROW.test(line)) {
      ;[left, top] = [Math.min(left, x), Math.min(top, y)]
      drawRow(draft, line, x, y++)
      ;[right, bottom] = [Math.max(right, x + line.length), Math.max(bottom, y)]
    } else return false
    return true
  })
  // LifeViewer puts the origin at the corner of the rows, wherever #P puts those.
  const origin = draft.grid ? { x: 0, y: 0 } : { x: left, y: top }
  draft.written = { ...origin, width: right - left, height: bottom - top }
}

/** Reads Life 1.06: one live cell a line. */
export function readLife106(lines: Lines, draft: Draft): void {
  readBody(lines, draft, /^[+-]?\d+([\s,]+[+-]?\d|$)/, (line) => {
    const point = pointOf(line)
    if (point) draft.cells.run(point[0], point[1], 1)
    return point !== undefined
  })
}

function pointOf(text: string): [number, number] | undefined {
  const point = POINT.exec(text)
  return point ? [exact(+point[1] + 0), exact(+point[2] + 0)] : undefined
}

function readBody(
  lines: Lines,
  draft: Draft,
  likeData: RegExp,
  readData: (line: string) => boolean,
): void {
  if (LIFE_MARK.test(lines.line)) lines.next()
  for (; lines.line; lines.next()) {
    const { line } = lines
    if (readData(line)) continue
    if (/^#life/i.test(line)) return
    if (line[0] !== '#') return refuseWithinData(lines, likeData)
    if (line === '#N') draft.setRule(LIFE)
    else if (/^#R\s/.test(line) || ruleOn(line)) draft.setRule(ruleOn(line) ?? line.slice(3))
    else if (/^#D\s/.test(line)) draft.labelled(line.slice(2))
    else draft.note(line)
  }
}
