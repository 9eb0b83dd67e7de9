import { dsvFormat } from 'd3-dsv'
import { glyphWeight, weightOf } from './symbols'
import { NUMBER, plainValue, SAMPLE, type Shape } from './table'

/** A line's values, whatever parts them. */
export const wordsOf = (line: string): string[] => line.match(/[^\s,;"'\p{VS}]+/gu) ?? []

export const isValue = (word: string): boolean =>
  weightOf(word) !== undefined || NUMBER.test(word) || weightOf(plainValue(word)) !== undefined

const isGlyphs = (word: string): boolean =>
  [...new Set(word)].every((glyph) => glyphWeight(glyph) !== undefined)

/** What a spreadsheet leaves in a cell that it could not work out. It is no comment. */
export const SHEET_ERROR = /^\s*#(N\/A|[A-Z/0]+[!?])/

/** Whether a line could be a row of cells, or a cell's coordinates. It may have a label first. */
export const isRow = (line: string): boolean =>
  !/[[\](){}=]/.test(line) &&
  wordsOf(line).every(
    (word, at, { length }) =>
      isValue(word) ||
      isGlyphs(word) ||
      (at === 0 && length > 2 && /^[a-z]{0,3}\d+:?$/i.test(word)),
  )

export function separatorOf(lines: string[]): string | RegExp | undefined {
  const mark = [';', ','].find((char) => lines.some((line) => partedBy(line, char)))
  if (mark) return mark
  // A tab may be only an indent.
  const worded = lines.slice(0, SAMPLE).map(wordsOf)
  const areValues = worded.every((words) => words.slice(1).every(isValue))
  const single = areValues && worded.every((words) => words.length !== 1 || isValue(words[0]))
  const spaced = lines.some((line) => /\S +\S/.test(line))
  if (single && !spaced && lines.some((line) => /\S *\t/.test(line))) return '\t'
  if (!single || worded.every((words) => words.length < 2)) return undefined
  // With one symbol, spaces are dead cells unless they part every row evenly.
  const symbols = new Set<string>()
  for (const words of worded) for (const word of words) if (symbols.size < 2) symbols.add(word)
  const even = lines.every(
    (line) => !line || (!/\S\s\s+\S/.test(line) && indentOf(line) === indentOf(lines[0])),
  )
  return symbols.size > 1 || even ? /\s+/ : undefined
}

/** A mark at the end of a line parts nothing. */
const partedBy = (line: string, mark: string): boolean => line.trimEnd().slice(0, -1).includes(mark)

const indentOf = (line: string): number => line.search(/\S|$/)

/** Where a mark parts the values, they are quoted as in CSV. */
export function splitValues(line: string, separator: string | RegExp): string[] {
  const row =
    separator === '\t'
      ? line
      : line.trim().replace(/[,;]$/, (mark) => (mark === separator ? mark : ''))
  if (!row) return []
  const values =
    typeof separator === 'string' ? dsvFormat(separator).parseRows(row)[0] : row.split(separator)
  return (/["']/.test(row) ? values.map((value) => value.replace(/["']/g, '')) : values).map(
    plainValue,
  )
}

/** Cuts lines into values: at their separator, or else into characters. An empty line has none. */
export function splitRows(lines: string[], separator = separatorOf(lines)): Shape {
  if (separator) {
    const rows = lines.map((line) => splitValues(line, separator))
    // A data frame prints spaces for the corner between its labels.
    const hasCorner =
      rows[1]?.length === rows[0].length + 1 && indentOf(lines[0]) > indentOf(lines[1])
    if (hasCorner && rows[0].join() === '0,1' && rows[1][0] === '0') rows[0].unshift('')
    return { rows }
  }

  const bare = lines.map((line) => line.replace(/["'\p{VS}]|[,;]\s*$/gu, '').trimEnd())
  const symbols = new Set<string>()
  for (const line of bare) for (const glyph of line) if (glyph.trim()) symbols.add(glyph)
  const margin = bare.reduce(
    (least, line) => (line ? Math.min(least, indentOf(line)) : least),
    Infinity,
  )
  const spacesAreDead = symbols.size < 2
  let rows = bare.map((line) => [
    ...(spacesAreDead ? line.slice(margin) : line.trim()).replace(/\s/g, ' '),
  ])
  const guesses: string[] = []
  if (rows.some((row) => row.includes(' '))) guesses.push('Spaces are read as dead cells.')
  if (!spacesAreDead && bare.some((line) => line && indentOf(line) > margin))
    guesses.push('The rows are indented unevenly, and have been lined up on the left.')
  // A terminal draws a square as two blocks.
  if (symbols.has('█') && rows.every((row) => row.every((glyph, at) => glyph === row[at ^ 1]))) {
    rows = rows.map((row) => row.filter((_, at) => at % 2 === 0))
    guesses.push('Each two characters are read as one cell.')
  }
  const areNumbers = bare.every((line) => /^[\d\s]*$/.test(line)) && !spacesAreDead
  const uneven = rows.some(
    (row) => row.includes(' ') || (row.length > 0 && row.length !== rows[0].length),
  )
  const fault =
    areNumbers && uneven
      ? { cause: 'its rows differ in length, like a list of numbers' }
      : undefined
  return { rows, guesses, fault }
}
