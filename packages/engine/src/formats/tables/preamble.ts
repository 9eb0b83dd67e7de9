import { quote } from '../read/lines'
import { namesAxes } from './asCoordinates'
import { isRuler, type Block, type Line } from './blocks'
import { wordsOf } from './splitRows'

/** No file has more lines of sizes and counts above its cells. */
const MAX_PREAMBLE = 6
const SIZES = /^\s*\d+([\s,;]+\d+){0,4}[\s,;]*$/

/** What the rows of one table have in common. */
export function shapeOf(line: string): string {
  const words = wordsOf(line)
  return words.length === 1 ? `${[...words[0]].length} wide` : `${words.length} values`
}

const numbersOf = ({ text }: Line): number[] => wordsOf(text).map(Number)

/** A block without the rulers round it, and the sizes and counts above it. */
export function trimmed({ rows, before, after }: Block): {
  block: Block
  /** Whether one of those numbers is that of the rows. */
  counted: boolean
  guesses: string[]
} {
  // Under a header, all numbers are cells.
  const isHeaded = namesAxes(wordsOf(before?.text ?? ''))
  const numbers: number[] = []
  const guesses: string[] = []
  for (let count = 0; count < MAX_PREAMBLE && rows.length > 2; count++) {
    const [top, rest] = [rows[0], rows.slice(1)]
    if (isHeaded && !isRuler(top.text)) break
    if (guesses.length === 0 && isBoardSize(top, rest))
      guesses.push(`${quote(top.text.trim())} is read as a size.`)
    else if (isCount(top, rest)) numbers.push(...numbersOf(top))
    else if (!isStray(top, rest)) break
    ;[rows, before] = [rest, isHeaded ? before : undefined]
  }
  const rest = rows.slice(0, -1)
  if (rest.length > 1 && isStray(rows[rest.length], rest)) [rows, after] = [rest, undefined]
  return { block: { rows, before, after }, counted: numbers.includes(rows.length), guesses }
}

/** Whether a line is a pair that lies beyond all the pairs after it, or comes before their count. */
function isBoardSize(line: Line, others: Line[]): boolean {
  if (!SIZES.test(line.text) || shapeOf(line.text) !== '2 values') return false
  const [width, height] = numbersOf(line)
  const start = others.findIndex(({ text }) => shapeOf(text) === '2 values')
  const pairs = others.slice(start)
  if (start < 0 || start >= MAX_PREAMBLE) return false
  if (others.slice(0, start).some((count) => numbersOf(count).includes(pairs.length)))
    return width * height >= pairs.length
  return (
    pairs.length > 2 &&
    pairs.every((pair) => {
      const [x, y] = numbersOf(pair)
      return x >= 0 && y >= 0 && x < width && y < height
    })
  )
}

/** Whether a line is numbers that are not like the rows, and could not be a short row of 0 and 1. */
function isCount({ text }: Line, others: Line[]): boolean {
  const shapes = others.slice(-2).map((other) => shapeOf(other.text))
  const isNumber =
    /[2-9]|\d\d[\s,;]+\d/.test(text) || (/\d\d/.test(text) && shapes[0].endsWith('values'))
  return SIZES.test(text) && isNumber && !/^\s*0/.test(text) && !shapes.includes(shapeOf(text))
}

/** Whether a line is a ruler, in a symbol that the rows do not have. */
const isStray = (line: Line, others: Line[]): boolean =>
  isRuler(line.text) &&
  !others.every(({ text }) => isRuler(text)) &&
  others.every(({ text }) => isRuler(text) || !text.includes(line.text.trim()[0])) &&
  others.some(({ text }) => shapeOf(text) !== shapeOf(line.text))
