import { LifeError } from '../../errors'
import { spell } from '../../limits'
import type { Span } from '../paste/candidate'
import type { Draft } from '../read/draft'
import { quote } from '../read/lines'

/** Values in rows, whether they were typed, saved by a spreadsheet or written as source code. */
export interface Shape {
  rows: string[][]
  /** The line of each row, where that is known. */
  lines?: number[]
  /** The names of the columns. */
  header?: string[]
  /** Why it cannot be trusted, whatever it holds. */
  fault?: Doubt
  /** What was assumed in finding its rows. */
  guesses?: string[]
}

/** A shape in its place in a text. */
export interface Table extends Shape {
  span: Span
  holder?: Span
  /** How many of the text's rows it explains, if not just its own. */
  extent?: number
  /** The name of the variable or key that holds it. */
  label?: string
  /** Whether the text is code or JSON, where a label is a name and not the last word of a sentence. */
  inCode?: boolean
  /** Whether it is bare lines, which can look like a pattern by chance, rather than a literal. */
  typed?: boolean
  /** Whether a number above it says how many rows it has, as a list of cells may. */
  counted?: boolean
}

/** A table that is a pattern. */
export interface Reading {
  draw(draft: Draft): void
  guesses: string[]
  /** Its width and height, if it is a picture. */
  size?: number[]
}

/** Why a table is not safe to read, and the line that is wrong if there is one. */
export interface Doubt {
  cause: string
  line?: number
}

/** It is undefined if the table is plainly something else. */
export type Verdict = Reading | Doubt | undefined

export const isReading = (verdict: Verdict): verdict is Reading => !!verdict && 'draw' in verdict

/** `start` is the table's first line, for a doubt about the whole of it. */
export function refuse({ cause, line }: Doubt, start = 1): never {
  const message = `Line ${line ?? start}: There is no pattern that is safe to read: ${cause}.`
  throw new LifeError('no-pattern', message, line ?? start)
}

export const oddRow = (text: string, line: number): Doubt => ({
  cause: `${quote(text.trim())}, on line ${line}, is not like the other rows`,
  line,
})

/** So many rows are enough to judge by. */
export const SAMPLE = 10_000

/** Each row costs far more memory than its text. */
const MAX_ROWS = 2 ** 20

export function checkRowCount(count: number): void {
  if (count <= MAX_ROWS) return
  throw new LifeError('limit', `The text is past the limit of ${spell(MAX_ROWS)} rows or lists.`)
}

export const NUMBER = /^[+-]?\d+(\.\d*)?(e[+-]?\d+)?$/i

/** One spelling for each value: 1 for 1.0, and true for TRUE. */
export function plainValue(text: string): string {
  const value = text.trim()
  if (value.length < 2 || /^(-?[1-9]\d{0,14}|true|false)$/.test(value)) return value
  if (!NUMBER.test(value)) return value.replace(/\p{VS}/gu, '').toLowerCase()
  // With its noughts, 010 may be a row of cells, and is no coordinate.
  return /^0\d+$/.test(value) ? value : String(Number(value))
}

export const widthOf = (rows: string[][]): number =>
  rows.reduce((most, row) => Math.max(most, row.length), 0)

/** Whether labels count up by one, as those of rows and columns do: 0 1 2, A B C or col1 col2. */
export function countsUp(labels: string[]): boolean {
  const placeOf = (label = ''): number =>
    /^[a-z]$/i.test(label) ? parseInt(label, 36) : Number(/^\D*?(-?\d+)\D?$/.exec(label)?.[1])
  const first = placeOf(labels[0])
  return labels.length > 1 && labels.every((label, at) => placeOf(label) === first + at)
}
