import { namesAxes } from '../../tables/asCoordinates'
import { blocksOf, isRuler, liveRows, type Block, type Line } from '../../tables/blocks'
import { offer } from '../../tables/judge'
import { shapeOf, trimmed } from '../../tables/preamble'
import {
  isRow,
  separatorOf,
  SHEET_ERROR,
  splitRows,
  splitValues,
  wordsOf,
} from '../../tables/splitRows'
import { glyphWeight } from '../../tables/symbols'
import { checkRowCount, NUMBER, oddRow, widthOf, type Shape, type Table } from '../../tables/table'
import type { PatternReader } from '../candidate'

/** The tables that are bare lines: typed, printed, or saved or copied from a spreadsheet. */
export const typedRows: PatternReader = {
  *inText(text) {
    const parted = partRows(text)
    for (const whole of blocksOf(parted ?? text)) {
      const live = liveRows(whole)
      const { block, counted, guesses } = trimmed(live)
      if (live.rows.length < whole.rows.length)
        guesses.push('Rows that are commented out are passed over.')
      if (parted) guesses.push('The line has been parted into rows.')
      for (const frame of framesOf(block)) {
        const table = tableOf(frame)
        if (!table) continue
        if (parted) Object.assign(table, { span: [1, Infinity], lines: undefined })
        yield* offer({ ...table, counted, guesses: [...guesses, ...(table.guesses ?? [])] })
      }
    }
  },
}

/** A text of one line, whose rows are parted by slashes, semicolons or spaces, as several lines. */
function partRows(text: string): string | undefined {
  const line = text.trim().replace(/^"([^"]*)"$/, '$1')
  if (/[\r\n]/.test(line)) return undefined
  const rows = line
    .replace(/;$/, '')
    .split([/\//, /;/].find((mark) => mark.test(line)) ?? /(?<!,) /)
  // Two characters a row may be a date.
  const shapes = new Set(rows.map((row) => (row.trim().length > 2 ? shapeOf(row) : '')))
  const alike = rows.length > 2 && shapes.size === 1 && !shapes.has('') && rows.every(isRow)
  return alike ? rows.map((row) => row.trim()).join('\n') : undefined
}

/** Pictures of one size with blank lines between them are successive generations, or several patterns. */
function framesOf(block: Block): Block[] {
  const { rows } = block
  const height = rows.findIndex((line, at) => at > 0 && line.blanks > 0)
  const alike =
    height > 2 &&
    rows.length % height === 0 &&
    shapeOf(rows[0].text) !== '2 values' &&
    rows.every(
      ({ text, blanks }, at) =>
        shapeOf(text) === shapeOf(rows[0].text) && (at === 0 || blanks > 0 === (at % height === 0)),
    )
  if (!alike) return [block]
  return [
    { ...block, rows: rows.slice(0, height), after: undefined },
    { rows: rows.slice(height, 2 * height) },
  ]
}

function tableOf({ rows: lines, before, after }: Block): Table | undefined {
  const texts = lines.map((line) => line.text)
  // A header shows the separator more surely than notes do, which may hold any mark.
  const heading = before && namesAxes(wordsOf(before.text)) && /[,;\t]/.exec(before.text)?.[0]
  const separator = heading && texts[0].includes(heading) ? heading : separatorOf(texts)
  const shape = splitRows(texts, separator)
  const { rows } = shape
  const header = separator && before ? headerOf(before, lines[0], separator, rows) : undefined
  const neighbours = [!header && !lines[0].blanks && before, !after?.blanks && after]
  const damaged = neighbours.find((line) => line && resemblesRow(line.text))
  if (widthOf(rows) < 2 || (rows.length < 2 && !namesAxes(header) && !damaged)) return undefined
  if (isMarkdown(texts, rows)) return undefined
  const isTitled = before !== undefined && !header && /[,;\t]\s*$/.test(before.text)
  return {
    ...(typeof separator === 'string' ? asSheet(shape, lines, isTitled) : asTyped(shape, lines)),
    header,
    span: [((header && before) || lines[0]).number, lines[lines.length - 1].number],
    extent: lines.length + (damaged ? 1 : 0),
    typed: true,
    fault: damaged ? oddRow(damaged.text, damaged.number) : shape.fault,
  }
}

/** The line above, if it names the columns rather than being a title or a remark. */
function headerOf(
  { text }: Line,
  first: Line,
  separator: string | RegExp,
  rows: string[][],
): string[] | undefined {
  const names = splitValues(text.replace(/^\s*[#%]\s*|[()]/g, ''), separator)
  if (namesAxes(names) && names.length <= widthOf(rows) + 1) return names
  const isProse = typeof separator !== 'string' && /^\s*[A-Z]\S* [a-z]/.test(text)
  if (isProse || first.blanks || /^\s*[#!%]|[:.!?]\s*$/.test(text)) return undefined
  // A spreadsheet pads a title to the table's width.
  const isTitle = names.slice(1).every((name) => name === '')
  return !isTitle && [0, 1].includes(widthOf(rows) - names.length) ? names : undefined
}

/** Rules and empty headings, or a list with bullets. */
function isMarkdown(texts: string[], rows: string[][]): boolean {
  const isBox = texts.every((text) => text.trim() === texts[0].trim()) && /^\s*##/.test(texts[0])
  if (texts.every(isRuler))
    return !isBox && !rows.some((row) => row.includes(' ') || row.includes(''))
  return texts.every(
    (text) => /^\s*([-*+#]|\d+\.) \S+\s*$/.test(text) && text.trim()[0] === texts[0].trim()[0],
  )
}

/** Whether a line is mostly symbols and digits, and so was meant as a row. */
function resemblesRow(line: string): boolean {
  if (SHEET_ERROR.test(line)) return true
  if (/[a-z]{3}|^\s*(\d+\s*[x×]\s*\d+\s*$|!|#[A-Z]\b)/i.test(line)) return false
  const glyphs = [...wordsOf(line.slice(0, 200)).join('')]
  const known = glyphs.filter((glyph) => /\d/.test(glyph) || glyphWeight(glyph) !== undefined)
  return 2 * known.length >= glyphs.length && known.length > Number(/^\D*$/.test(line))
}

/**
 * In CSV, a blank line is no row. Nor is a row of empty cells, if it only sets a title off or the
 * dead cells are spelt out.
 */
function asSheet({ rows }: Shape, lines: Line[], isTitled: boolean): Shape {
  const filled = rows.map((row) => row.some(Boolean))
  const isSpelt = rows.some((row) => row.some((value) => value && value !== row.find(Boolean)))
  const isRowAt = (_: unknown, at: number): boolean =>
    filled[at] || !(isSpelt || (isTitled && at === 0))
  // For the same reason, a mark at the end of a line may part nothing.
  if (isSpelt) for (const row of rows) while (row.at(-1) === '') row.pop()
  return { rows: rows.filter(isRowAt), lines: lines.filter(isRowAt).map(({ number }) => number) }
}

/** In a typed picture, a blank line is an empty row, unless the lines are double-spaced or hold numbers. */
function asTyped({ rows, guesses = [] }: Shape, lines: Line[]): Shape {
  const numbers = lines.map(({ number }) => number)
  const gaps = lines.map((line, at) => at && line.blanks)
  const areNumbers = /\d\s+-?\d/.test(lines[0].text) && rows[0].every((value) => NUMBER.test(value))
  if (!gaps.some(Boolean) || areNumbers) return { rows, lines: numbers, guesses }
  const spelt = rows.every((row) => row.length === rows[0].length && !row.includes(' '))
  if (spelt && gaps.length > 2 && gaps.slice(1).every((gap) => gap === 1))
    return {
      rows,
      lines: numbers,
      guesses: [...guesses, 'Every other line is blank, and is passed over.'],
    }
  checkRowCount(numbers[numbers.length - 1] - numbers[0])
  const spaced = <T>(items: T[], blank: T): T[] =>
    items.flatMap((item, at) => [...Array<T>(gaps[at]).fill(blank), item])
  return {
    rows: spaced(rows, []),
    lines: spaced(numbers, 0),
    guesses: [...guesses, 'Blank lines are read as empty rows.'],
  }
}
