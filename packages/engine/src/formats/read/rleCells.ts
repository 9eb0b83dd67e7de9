import { exact, type Draft } from './draft'
import { damaged, type Lines } from './lines'
import { RunDecoder } from './runs'

export const HEADER = /^(x|rule)\s*=/i
/** A header in the midst of a line, as is left when lines are joined. */
export const HIDDEN_HEADER = /\bx\s*=\s*\d+[\s,]+y\s*=/i

/** Where the lines before the data put it. A size of 0 is unknown. */
export interface Frame {
  corner?: number[]
  size: number[]
}

/** The data on the current line, or undefined if it holds none. `stray` finds what is not data. */
export type DataReader = (written: string, stray: RegExp) => string | undefined

/** Reads #CXRLE, and gives its position. */
export function readExtension(line: string, draft: Draft): number[] | undefined {
  const generation = /\bGen\s*=\s*(\S*)/i.exec(line)?.[1]
  if (generation !== undefined) draft.setGeneration(generation.replaceAll(',', ''))
  if (!/\bPos/i.test(line)) return undefined
  const position = /\bPos\s*=\s*([+-]?\d+)\s*,\s*([+-]?\d+)(?!\S)/i.exec(line)
  return (position ?? damaged('Pos needs two whole numbers.')).slice(1).map((n) => exact(+n + 0))
}

/** Reads RLE's data, with or without an end mark. */
export function readRleCells(
  lines: Lines,
  draft: Draft,
  { corner, size: [width, height] }: Frame,
  dataOf: DataReader,
): void {
  const { grid, rule } = draft
  if (grid) {
    const { columns = 0, rows = 0 } = grid
    const fits = width && height && width <= (columns || width) && height <= (rows || height)
    corner ??= (fits ? [width, height] : [columns, rows]).map((side) => 0 - (side >> 1))
  }
  const [left, top] = corner ?? [0, 0]
  draft.frame = { x: left, y: top, width, height }
  if (!lines.line && width) damaged('No cells follow the header.')

  const manyStates = rule?.history || (rule?.rule.states ?? 2) > 2
  const stray = manyStates ? /[^\d\sbo.$A-Xp-z]/ : /[^\d\sbo.$Axyz]/
  const decoder = new RunDecoder(draft, manyStates ? 'pqrstuvwxy' : '', left, top)
  while (lines.line && !draft.closed) {
    const { line } = lines
    const end = line.indexOf('!')
    if (line[0] === '#') draft.note(line)
    else {
      const data = dataOf(end < 0 ? line : line.slice(0, end), stray)
      if (data === undefined) break
      decoder.feed(data, lines)
      draft.closed = end >= 0
    }
    lines.skip(draft.closed ? end + 1 : line.length)
  }
  decoder.finish()

  const { x, y } = decoder
  draft.written = { x: 0, y: 0, width: decoder.width, height: y - top + 1 }
  const complete = y - top >= height || (y - top === height - 1 && x - left >= width)
  if (!draft.closed && !complete) {
    draft.warn(
      'cut-short',
      'The data ends without "!" before it fills its size, so it may be cut short.',
    )
  }
  const { bounds } = (draft.tree = draft.cells.finish())
  const beyond =
    bounds && (bounds.x + bounds.width > left + width || bounds.y + bounds.height > top + height)
  if (beyond && width && height) {
    draft.warn('wrong-size', `The cells reach beyond the header's size of ${width}×${height}.`)
  }
  rule?.rule.viewerFile?.read(draft)
}
