import { exact } from '../read/draft'
import { quote } from '../read/lines'
import { FAINT, weightOf } from './symbols'
import { countsUp, NUMBER, SAMPLE, type Doubt, type Table, type Verdict } from './table'

type Cell = [x: number, y: number, state: number]

const X = /^((cell|pos)?[_ .]?x|c|col(umn)?|j)([_ ]?(coord(inate)?|pos|index))?$/i
const Y = /^((cell|pos)?[_ .]?y|r|row|i)([_ ]?(coord(inate)?|pos|index))?$/i
const STATE = /^(state|status|value|v|(is_?)?(alive|live|living|active|on|dead))$/i
const DEAD = /dead$/i
const TRUTH = /^(true|false|alive|live|dead|on|off|yes|no)$/
const INDEX = /^(|id|index|n|#)$/i

/** The name of a variable or key that says what it holds. */
export const CELLS_LABEL = /cell|live|coord|point|position/i

export const namesAxes = (header: string[] = []): boolean =>
  [X, Y].every((axis) => header.some((name) => axis.test(name)))

/** Reads a table as a list of cells, one a row. */
export function asCoordinates(table: Table): Verdict {
  const { header, rows, label = '' } = table
  const named = header && namesAxes(header)
  const width = rows.find(isFilled)?.length ?? 0
  if (!named && (width < 2 || width > 3 || !rows[0].every((value) => NUMBER.test(value))))
    return undefined
  // Three numbers a row are more likely a damaged picture.
  if (!named && width === 3 && (!CELLS_LABEL.test(label) || rows.some((row) => row[2] !== '1')))
    return undefined
  if (header && !named)
    return { cause: `its columns are named ${quote(header.join(', '))}, not x and y` }

  // A data frame prints no name over its index.
  const hasIndex = named && rows.every((row) => row.length === header.length + 1)
  const names = !named ? ['x', 'y', 'state'].slice(0, width) : hasIndex ? ['', ...header] : header
  const [x, y, stated] = [X, Y, STATE].map((form) => columnNamed(names, form))
  const filled = rows.filter(isFilled)
  const others = names.flatMap((name, at) =>
    [x, y, stated].includes(at) || INDEX.test(name) ? [] : at,
  )
  const flags = stated < 0 ? others.filter((at) => isOfFlags(filled, at)) : []
  const state = flags.length === 1 ? flags[0] : stated
  const doubt = doubtAboutStates(names, filled, state, flags)
  if (doubt) return doubt

  const inverted = DEAD.test(names[state] ?? '')
  const cells: Cell[] = []
  for (const [at, row] of rows.entries()) {
    if (!isFilled(row)) continue
    const cell: Cell = [whole(row[x]), whole(row[y]), state < 0 ? 1 : stateOf(row[state])]
    if (
      cell.some(Number.isNaN) ||
      (named ? isFilled(row.slice(names.length)) : row.length !== width)
    )
      return { cause: `${quote(row.join(', '))} is not a cell's x and y`, line: table.lines?.[at] }
    if (inverted) cell[2] = Number(!cell[2])
    cells.push(cell)
  }
  const ignored = others.filter((at) => at !== state).map((at) => names[at])
  const declared = named ? ignored.length === 0 : table.counted || /cells|live/i.test(label)
  if (!declared && !lookLikeCells(cells))
    return {
      cause: 'its numbers could be any table. If they are cells, give them just the header "x,y"',
    }

  const guesses = []
  if (state !== stated) guesses.push(`${quote(names[state])} is read as saying which cells live.`)
  if (!named) {
    const order = width === 3 ? 'x, y and state' : 'x and y'
    guesses.push(`The numbers are read as ${order}, with the column before the row.`)
  }
  return {
    guesses,
    draw(draft) {
      if (ignored.length > 0) draft.warn('text-ignored', `Ignored ${quote(ignored.join(', '))}.`)
      // Files centre a grid on the origin, but a program counts from its corner.
      const [left, top] = cells.every(([x, y]) => x >= 0 && y >= 0) ? draft.corner : [0, 0]
      for (const [x, y, state] of latestOf(cells))
        draft.cells.run(exact(x) + left, exact(y) + top, 1, draft.state(state))
    },
  }
}

const isFilled = (row: string[]): boolean => row.some(Boolean)

/** Whether a column holds 1, and nothing else but 0. */
function isOfFlags(rows: string[][], at: number): boolean {
  const values = new Set(rows.map((row) => row[at]))
  return values.has('1') && values.size === 1 + Number(values.has('0'))
}

/** A cell that is given twice has its later state. */
function latestOf(cells: Cell[]): Iterable<Cell> {
  if (cells.every(([, , state]) => state === cells[0][2])) return cells
  return new Map(cells.map((cell) => [`${cell[0]} ${cell[1]}`, cell])).values()
}

/** Any column of true and false may tell the live cells from the dead. */
function doubtAboutStates(
  names: string[],
  rows: string[][],
  state: number,
  flags: number[],
): Doubt | undefined {
  const isDoubtful = (name: string, at: number): boolean => {
    const values = [...new Set(rows.map((row) => row[at] ?? ''))]
    if (at !== state)
      return (
        state < 0 &&
        values.length > 1 &&
        (flags.includes(at) || values.some((value) => TRUTH.test(value)))
      )
    // Where only the dead are marked, a blank is not one of them.
    return !DEAD.test(name) && values.includes('') && values.every((value) => stateOf(value) === 0)
  }
  const name = names.find(isDoubtful)
  return name ? { cause: `it is not clear from ${quote(name)} which cells are alive` } : undefined
}

/** A lone letter, such as i, counts only where no column has a plainer name. */
function columnNamed(names: string[], form: RegExp): number {
  const plain = names.findIndex((name) => form.test(name) && !/^[crijv]$/i.test(name))
  return plain < 0 ? names.findIndex((name) => form.test(name)) : plain
}

const whole = (value = ''): number => (/^-?(0|[1-9]\d*)$|e\+/.test(value) ? Number(value) : NaN)

function stateOf(value = ''): number {
  if (/^\d+$/.test(value)) return Number(value)
  const weight = weightOf(value)
  return weight === undefined ? NaN : Number(weight > FAINT)
}

/** Live cells are distinct and mostly touch, as other numbers seldom do but in a series. */
function lookLikeCells(cells: Cell[]): boolean {
  // A hash takes far less memory than text, and a rare clash does not sway the verdict.
  const hash = (x: number, y: number): number => (Math.imul(x, 0x9e3779b1) + y) | 0
  const places = new Set(cells.map(([x, y]) => hash(x, y)))
  const sample = cells.slice(0, SAMPLE)
  if (cells.length < 3 || places.size < 0.9 * cells.length) return false
  const isSeries = countsUp(sample.map(([x]) => String(x)))
  if (isSeries) return cells.every(([, y]) => y === cells[0][1])
  const touching = sample.filter(([x, y]) =>
    [-1, 0, 1].some((dx) =>
      [-1, 0, 1].some((dy) => (dx || dy) && places.has(hash(x + dx, y + dy))),
    ),
  )
  return 2 * touching.length > sample.length
}
