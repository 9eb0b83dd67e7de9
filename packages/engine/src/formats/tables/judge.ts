import { Evidence, type BareCells } from '../paste/candidate'
import type { Facts } from '../paste/facts'
import { asCoordinates, CELLS_LABEL, namesAxes } from './asCoordinates'
import { asPicture } from './asPicture'
import {
  isReading,
  refuse,
  widthOf,
  type Doubt,
  type Reading,
  type Table,
  type Verdict,
} from './table'

const ROWS_LABEL = /row|grid|board|matrix|field|world/i
/** Lists that programs keep beside their cells. */
const OTHER_LABEL = /^dead|neighbo|offset|direction|^dirs$|delta|kernel/i

/** The candidate that a table makes, unless it is plainly no pattern. */
export function* offer(table: Table, describe?: (facts: Facts) => void): Generator<BareCells> {
  const { span, holder, label = '', header, fault, guesses = [] } = table
  if (OTHER_LABEL.test(label)) return
  const verdict = namesAxes(header) ? asCoordinates(table) : eitherKind(table)
  if (!verdict) return
  const rows = table.extent ?? table.rows.length
  if (fault || !isReading(verdict)) {
    const draw = (): never => refuse(fault ?? (verdict as Doubt), span[0])
    // Among dots, a stray character is damage, for which plaintext has its own message.
    yield { evidence: Evidence.DOUBTFUL, span, rows: isDotted(table) ? undefined : rows, draw }
    return
  }
  const isNamed = (table.inCode && label !== '') || namesAxes(header)
  yield {
    evidence: isNamed ? Evidence.NAMED : verdict.size ? Evidence.DRAWN : Evidence.LIKELY,
    span,
    holder,
    rows,
    draw(facts) {
      describe?.(facts)
      facts.finish(verdict.size)
      for (const guess of [...guesses, ...verdict.guesses]) facts.draft.warn('guessed', guess)
      verdict.draw(facts.draft)
    },
  }
}

const isDotted = ({ rows }: Table): boolean =>
  rows.some((row) => row.includes('.')) &&
  rows.some((row) => row.some((value) => /^[O*oXx]$/.test(value)))

/** Decides whether a table with no header is a picture, a list of cells, or neither. */
function eitherKind(table: Table): Verdict {
  const { rows, label = '' } = table
  const width = widthOf(rows)
  const picture = asPicture(table)
  if (!isReading(picture)) {
    const list = ROWS_LABEL.test(label) && width > 2 ? undefined : asCoordinates(table)
    return isReading(list) || rows[0].length === 2 ? (list ?? picture) : picture
  }
  // Only a few pairs of 0 and 1, no two alike, can be both. A list of cells may add their state.
  const form = CELLS_LABEL.test(label) ? /^[01],[01](,1)?$/ : /^[01],[01]$/
  const texts = rows.slice(0, 5).map((row) => row.join())
  const both = texts.every((text, at) => form.test(text) && texts.indexOf(text) === at)
  if (!both || ROWS_LABEL.test(label)) return picture
  const leansToList = width === 2 && (rows.length > 2 || CELLS_LABEL.test(label))
  const list = leansToList ? asCoordinates(table) : undefined
  if (table.counted && isReading(list)) return list
  return isReading(list)
    ? withGuess(list, 'The numbers are read as coordinates, but could be rows of a picture.')
    : withGuess(picture, 'The numbers are read as rows of a picture, but could be coordinates.')
}

const withGuess = (reading: Reading, guess: string): Reading => ({
  ...reading,
  guesses: [guess, ...reading.guesses],
})
