import type { Draft } from '../read/draft'
import { quote } from '../read/lines'
import { widthOf, type Shape } from './table'

const STEP =
  /\s*\.(?:(?<turn>T\b|transpose\(\))|reshape\([([]?(?<height>-1|\d+), *(?<width>-1|\d+)[)\]]?\)|astype\([\w.'"]+\))/y
const MOVE =
  /(?<=[\w)\]])\.T\b|\b(transpose|reshape|rot90|flip(lr|ud)?|reversed?|roll|tile)(?=\()|::-1/
/** No one writes a longer chain. */
const MAX_STEPS = 8

/** Follows NumPy's `.reshape(3, 3)` and `.T` from `start` in the text, and says where they end. */
export function rearranged(shape: Shape, text: string, start: number): Shape & { end: number } {
  let { rows } = shape
  let end = start
  for (let count = 0; count < MAX_STEPS && !shape.header; count++) {
    STEP.lastIndex = end
    const step = STEP.exec(text)
    if (!step) break
    end = STEP.lastIndex
    const { turn, height, width } = step.groups ?? {}
    const isEven = rows.every((row) => row.length === rows[0].length)
    const next = !isEven
      ? undefined
      : turn
        ? transposed(rows)
        : height
          ? reshaped(rows, +height, +width)
          : rows
    if (!next)
      return { ...shape, end, fault: { cause: `its values do not fit ${quote(step[0].trim())}` } }
    rows = next
  }
  const isUnshaped = rows.length === 1 && /^\.reshape\b/.test(text.slice(end, end + 9))
  const fault = isUnshaped ? { cause: 'only running the code would show its shape' } : shape.fault
  return { ...shape, rows, end, fault, lines: rows === shape.rows ? shape.lines : undefined }
}

const transposed = (rows: string[][]): string[][] =>
  Array.from({ length: widthOf(rows) }, (_, x) => rows.map((row) => row[x]))

/** A side of -1 is whatever the other leaves. */
function reshaped(rows: string[][], height: number, width: number): string[][] | undefined {
  const values = rows.flat()
  if (width < 0) width = values.length / height
  else if (height < 0) height = values.length / width
  const fits = [height, width].every((side) => Number.isInteger(side) && side > 0)
  if (!fits || height * width !== values.length) return undefined
  return Array.from({ length: height }, (_, y) => values.slice(y * width, (y + 1) * width))
}

/** Other code may move the cells too, but only running it would show how. */
export function warnOfMoves(code: string, draft: Draft): void {
  const move = MOVE.exec(code)?.[0]
  if (move) draft.warn('text-ignored', `Ignored ${quote(move)}: the cells are read as written.`)
}
