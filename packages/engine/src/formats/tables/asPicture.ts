import { quote } from '../read/lines'
import { BLANK, liveSymbol, weightOf } from './symbols'
import { countsUp, NUMBER, widthOf, type Table, type Verdict } from './table'

/** Reads a table as a picture in two symbols, one value a cell. */
export function asPicture(table: Table): Verdict {
  const { header, rows } = withoutLabels(table)
  const counts = new Map<string, number>()
  for (const row of rows) for (const value of row) counts.set(value, (counts.get(value) ?? 0) + 1)
  const symbols = [...counts.keys()].filter((symbol) => weightOf(symbol) !== BLANK)
  const known = symbols.filter((symbol) => weightOf(symbol) !== undefined)
  if (known.length === 0) return undefined
  const commonness = (symbol: string): number =>
    weightOf(symbol) === undefined ? 0 : (counts.get(symbol) ?? 0)
  if (symbols.length > 2 || known.length < symbols.length) {
    const some = symbols.slice(0, 4).map(quote).join(', ')
    const [odd] = symbols.toSorted((a, b) => commonness(a) - commonness(b))
    const line = table.lines?.at(rows.findIndex((row) => row.includes(odd)) - rows.length)
    const cause = `a picture has one symbol for dead cells and one for live, but this has ${some}`
    return { cause, line }
  }
  if (header)
    return { cause: `its columns are named ${quote(header.join(', '))}, like a table of data` }
  const choice = liveSymbol(symbols, (symbol) => counts.get(symbol) ?? 0, borderOf(rows))
  if (!choice || 'cause' in choice) return choice

  const width = widthOf(rows)
  const guesses = choice.guess ? [choice.guess] : []
  // Plaintext leaves off the dots at the end of a row.
  const isRagged = rows.some((row) => row.length > 0 && row.length < width)
  if (symbols.length === 2 && !counts.has('.') && isRagged)
    guesses.push('Some rows are short, and have been lined up on the left.')
  return {
    guesses,
    size: [width, rows.length],
    draw(draft) {
      const [left, top] = draft.corner
      rows.forEach((row, y) =>
        row.forEach((value, x) => {
          if (value === choice.live) draft.cells.run(left + x, top + y, 1)
        }),
      )
    },
  }
}

/** The symbol, if any, that fills the whole border round something else. */
function borderOf(rows: string[][]): string | undefined {
  const [symbol] = rows[0]
  const width = widthOf(rows)
  const isFull = (row: string[]): boolean => row.every((value) => value === symbol)
  const walled = rows.every((row) => row[0] === symbol && row[width - 1] === symbol)
  const closed = walled && isFull(rows[0]) && isFull(rows[rows.length - 1])
  return closed && !rows.every(isFull) ? symbol : undefined
}

/** An empty corner, with rows and columns numbered from 0. */
function isDataFrame([[corner, ...columns], ...rows]: string[][]): boolean {
  const isIndex = (labels: string[]): boolean =>
    labels.length > 0 && labels.every((label, at) => label === String(at))
  return corner === '' && isIndex(columns) && isIndex(rows.map((row) => row[0]))
}

/** Takes off the numbers or letters with which spreadsheets and data frames label rows and columns. */
function withoutLabels({ header, rows, typed }: Table): Pick<Table, 'header' | 'rows'> {
  if (!header && isDataFrame(rows)) return { rows: rows.slice(1).map((row) => row.slice(1)) }
  // Two labels, 0 and 1, might as well be cells.
  const areLabels = (values: string[]): boolean =>
    countsUp(values) && values.some((value) => weightOf(value) === undefined)
  const columnsOf = (row: string[]): string[] => (countsUp(row) ? row : row.slice(1))
  // Numbers may count up by chance, as in the cell at -1, 0.
  const mayBeCell = (row: string[]): boolean =>
    row.every((value) => NUMBER.test(value)) &&
    (!typed || widthOf(rows) === 2 || (row.length === 3 && row[2] === '1'))
  if (!header && rows.length > 2 && areLabels(columnsOf(rows[0])) && !mayBeCell(rows[0]))
    [header, ...rows] = rows
  const firsts = rows.map((row) => row[0])
  const hasCorner = header && (header[0] === '' || header.length < widthOf(rows))
  // Without a header, a count beside one or two columns is more likely a table of data.
  const labelled = areLabels(firsts) && (header || widthOf(rows) > 3)
  if (labelled || (hasCorner && countsUp(firsts))) rows = rows.map((row) => row.slice(1))
  const counted = header && countsUp(header.slice(-widthOf(rows)))
  return { header: counted ? undefined : header, rows }
}
