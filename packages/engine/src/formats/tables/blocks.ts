import { MAX_PROSE_LINES, unwrapper } from '../paste/unwrap'
import { Lines, type Unwrap } from '../read/lines'
import { namesAxes } from './asCoordinates'
import { commentedLines } from './comments'
import { isRow, SHEET_ERROR, wordsOf } from './splitRows'
import { checkRowCount, refuse } from './table'

export interface Line {
  /** With its indent, which may be empty cells. */
  text: string
  number: number
  /** How many blank lines come before it. */
  blanks: number
  commented: boolean
}

/** Lines that could all be rows, and those on either side. */
export interface Block {
  rows: Line[]
  before?: Line
  after?: Line
}

const MARKDOWN_TABLE = /^(?=.*\|)(?=.*(--|:-|-:))[ \t>|:-]+$/m
const FRAME = /^\s*[+┌├└][-─][-+─┬┼┴]*[+┐┤┘]\s*$/
/** A line of CSV, whose quotation marks are its own and not a wrapping. */
const QUOTED_VALUE = /^(?![>\s]{0,80}[<[]|.*(<br|<\/|\[\/|\\n)).*[,;\t]"/
/** Under a header, other columns may hold anything. */
const RECORD = /^[\s"]*-?\d+"?[,;\t]|^(?=.*[,;\t]).*\d[\s",;]+-?\d/
/** A cell in brackets of its own, as in [ ][x][ ]. */
const BOX = /\[ ?([^\s[\],]\p{VS}?|true|false|) ?\][ \t]*/giu
const COMMENT = /^\s*(#|!|%|;;)/
const REMARK = /^\s*[#!]\s?[a-z].*[a-z]/i
const LAST_WORDS = /(?<=\S) {1,80}(#|\/\/) ?[a-z]{3}.*/i

/** As for any paste, but bars may be the walls of cells. */
function unwrapRows(text: string): Unwrap {
  const unwrap = unwrapper(text, false)
  const bar = MARKDOWN_TABLE.test(text) ? '¦' : '\t'
  const hasWalls = /[|│]/.test(text)
  const hasTabs = /\S\t/.test(text)
  return (original) => {
    // A row of empty cells is not a blank line.
    if (hasTabs && /^\t+$/.test(original)) return [`""${original}`]
    if (QUOTED_VALUE.test(original)) return [original.replace(/^[ >]+/, '')]
    if (/^[ \t>]*\[.{0,7}\][ \t]*\[/.test(original) && /^[ \t>]*$/.test(original.replace(BOX, '')))
      return unwrap(original.replace(BOX, '$1,').slice(0, -1))
    if (hasWalls && FRAME.test(original)) return []
    const line = original.replaceAll('│', '|')
    const framed = bar === '\t' && /^\s*\|(.*)\|\s*$/.exec(line)
    return unwrap((framed ? framed[1] : line).replaceAll('|', bar))
  }
}

/** Every run of lines that could be rows. Comments among them are passed over. */
export function* blocksOf(text: string): Generator<Block> {
  let block: Block = { rows: [] }
  let prose = 0
  let headed = false
  let live = false
  const commented = commentedLines(text)
  const lines = new Lines(text, unwrapRows(text))
  for (; lines.line && prose < MAX_PROSE_LINES; lines.next()) {
    const { number, blanks } = lines
    const line: Line = {
      text: rowAt(lines, headed),
      number,
      blanks,
      commented: commented.has(number),
    }
    const isRecord: boolean = headed && (RECORD.test(line.text) || isAmongRecords(lines, block))
    const isHeader: boolean =
      !isRecord &&
      line.text.length < 200 &&
      /[yri]/i.test(line.text) &&
      namesAxes(wordsOf(line.text))
    const isDisabled = live && line.commented && !blanks && !/[a-z]{3}/i.test(line.text)
    if (isRecord || (!isHeader && (isDisabled || isRow(line.text)))) {
      if (blanks && block.rows.length > 0 && !continues(block.rows, line)) {
        yield block
        block = { rows: [] }
        live = false
      }
      live ||= !line.commented && !isRuler(line.text)
      checkRowCount(block.rows.push(line))
      continue
    }
    prose++
    const last = block.rows.at(-1)
    const isRemark = REMARK.test(line.text) && !SHEET_ERROR.test(line.text) && !isHeader
    if (last && isRemark && !isRuler(last.text)) continue
    if (block.rows.length > 0) yield { ...block, after: line }
    block = { rows: [], before: line }
    headed = isHeader
    live = false
  }
  if (block.rows.length > 0) yield block
}

/** The current line without its remark. A record goes on to the next line, if a quoted value does. */
function rowAt(lines: Lines, headed: boolean): string {
  let row = lines.whole
  if (!row.includes('"')) return COMMENT.test(row) ? row : row.replace(LAST_WORDS, '')
  const isOpen = (text: string): boolean => text.split('"').length % 2 === 0
  if (!headed || !isOpen(row) || !/(^|[,;\t])"([^"]|"")*$/.test(row.slice(-2000))) return row
  const line = lines.number
  do {
    lines.next()
    if (!lines.line) refuse({ cause: 'a quotation mark is never closed', line })
    row += ` ${lines.line}`
  } while (!isOpen(lines.line))
  return row
}

/** A line that has records after it is one too, however damaged, unless it is another header. */
function isAmongRecords(lines: Lines, { rows }: Block): boolean {
  if (!/[,;\t]/.test(lines.line) || namesAxes(wordsOf(lines.line))) return false
  const ahead = lines.fork()
  ahead.next()
  const isRemark = COMMENT.test(lines.line) && (rows.length > 0 || !SHEET_ERROR.test(lines.line))
  return !isRemark && RECORD.test(ahead.line)
}

/** Without the rows that are commented out, unless the whole table is. */
export function liveRows(block: Block): Block {
  if (block.rows.every(({ commented, text }) => commented || isRuler(text))) return block
  const rows: Line[] = []
  let blanks = 0
  for (const line of block.rows) {
    blanks = Math.max(blanks, line.blanks)
    if (line.commented) continue
    rows.push({ ...line, blanks })
    blanks = 0
  }
  return { ...block, rows }
}

/** Past a blank line, other symbols are something else: a second pattern, or a signature's dashes. */
function continues(rows: Line[], line: Line): boolean {
  const symbolsOf = ({ text }: Line): string[] => [
    ...wordsOf(text.slice(0, 200)).join('').replace(/\d/g, '0'),
  ]
  const symbols = new Set(symbolsOf(line))
  return (
    rows.slice(-10).some((row) => symbolsOf(row).some((symbol) => symbols.has(symbol))) ||
    (rows.length === 1 && !isRuler(rows[0].text) && !isRuler(line.text))
  )
}

export const isRuler = (text: string): boolean => /^(-+|_+|\*+|#+|~+)$/.test(wordsOf(text).join(''))
