import { CELLS_LABEL, namesAxes } from '../../tables/asCoordinates'
import { offer } from '../../tables/judge'
import { takeKeys } from '../../tables/keys'
import { itemsOf, parseLiterals, type Literal } from '../../tables/parseLiterals'
import { rearranged, warnOfMoves } from '../../tables/rearranged'
import { isRow, isValue, splitRows } from '../../tables/splitRows'
import { oddRow, plainValue, type Shape, type Table } from '../../tables/table'
import type { PatternReader, Span } from '../candidate'

const isList = ({ value }: Literal): boolean => typeof value !== 'string'
const valueOf = (item?: Literal): string =>
  !item ? '' : isList(item) ? '[…]' : plainValue(item.value as string)

const spanOf = ({ line, lastLine = line }: Literal): Span => [line, lastLine]

/** The tables that are JSON or source code. */
export const literals: PatternReader = {
  *inText(text) {
    if (!/[[({"'`]/.test(text)) return
    const inCode = /[={]/.test(text)
    const root = parseLiterals(text)
    const loose = looseRows(itemsOf(root))
    const top = loose && shapeOf(loose, root) ? { ...root, value: [loose] } : root
    for (const [shape, path] of search([top])) {
      const literal = path[path.length - 1]
      const start = path.findLast(({ end }) => end && text[end] === '.')?.end ?? text.length
      const { end, ...moved } = rearranged(shape, text, start)
      const span = spanOf(literal)
      const isOpen = isList(literal) && !literal.end && literal !== loose
      const table: Table = {
        ...moved,
        span,
        holder: spanOf(path[1]),
        extent: Math.max(shape.rows.length, span[1] - span[0] + 1),
        inCode,
        label: path.findLast(({ key }) => key)?.key,
        fault: isOpen
          ? { cause: 'a bracket is never closed, so it may be cut short' }
          : moved.fault,
      }
      yield* offer(table, (facts) => {
        for (const holder of path.slice(1, -1)) takeKeys(holder, path, facts)
        warnOfMoves(text.slice(0, start) + text.slice(end), facts.draft)
      })
    }
  },
}

/** Each table within the last of some lists, with the lists that lead to it. */
function* search(path: Literal[]): Generator<[shape: Shape, path: Literal[]]> {
  const holder = path[path.length - 1]
  for (const item of itemsOf(holder)) {
    const shape = shapeOf(item, holder)
    if (shape) yield [shape, [...path, item]]
    else if (itemsOf(item).some((inner) => isList(inner) || inner.quoted))
      yield* search([...path, item])
  }
}

/** Rows with no brackets round them all, such as one pair a line, as a list. */
function looseRows(items: Literal[]): Literal | undefined {
  const isRowLike = (item: Literal): boolean => isList(item) || item.quoted === true
  const rows = items.slice(items.findIndex(isRowLike), items.findLastIndex(isRowLike) + 1)
  if (rows.length < 2 || rows.slice(1).some(({ key }) => key)) return undefined
  // One value a bracket is a list of tasks or of footnotes.
  const isBox = (row: Literal): boolean =>
    isList(row) && row.value.length < 2 && !itemsOf(row).some(isList)
  if (rows.filter(isRowLike).every(isBox)) return undefined
  const [first, ...rest] = rows
  // Several strings to a line are the fields of a spreadsheet.
  if (first.quoted && !rest.every(({ quoted, startsRow }) => quoted && startsRow)) return undefined
  const { key, line } = first
  return {
    value: [{ ...first, key: undefined }, ...rest],
    key,
    line,
    lastLine: spanOf(rest[rest.length - 1])[1],
  }
}

function shapeOf(literal: Literal, holder: Literal): Shape | undefined {
  if (!isList(literal)) return literal.quoted ? ofStrings([literal]) : undefined
  const items = itemsOf(literal)
  if (items.length === 0) return undefined
  if (items[0].key) return ofColumns(items)
  // Brackets round a table, such as a call's, are no row.
  const isWrapper = isList(items[0]) && !items.slice(1).some(isList)
  if (isWrapper && (itemsOf(items[0]).some(isList) || shapeOf(items[0], literal))) return undefined
  if (items.some(isList)) return ofLists(items)
  const strings =
    items.every(({ quoted }) => quoted) && items.some((item) => [...valueOf(item)].length > 1)
  return strings ? ofStrings(items) : ofFlatList(literal, holder)
}

/** A string a row, or one with line ends in it. */
function ofStrings(items: Literal[]): Shape | undefined {
  const lines = items.flatMap(({ value }) => (value as string).replace(/\n$/, '').split('\n'))
  const solid = (line: string): boolean => line.trim() !== ''
  const rows =
    items.length > 1 ? lines : lines.slice(lines.findIndex(solid), lines.findLastIndex(solid) + 1)
  // A list with any other string is shown to the judge all the same, so that none reads a part of it.
  const likely =
    2 * rows.filter((row) => solid(row) && isRow(row)).length >= rows.filter(solid).length
  const isPlaintext = rows[0]?.trimStart().startsWith('!')
  return rows.length > 1 && likely && !isPlaintext ? splitRows(rows) : undefined
}

/** A list a row, or a record a cell. */
function ofLists(items: Literal[]): Shape | undefined {
  const lists = items.filter(isList).map(itemsOf)
  const keys = new Set<string>()
  for (const list of lists) {
    for (const item of list) {
      if (isList(item) && (!item.key || itemsOf(item).some(isList))) return undefined
      if (item.key && keys.add(item.key).size > MAX_KEYS) return undefined
    }
  }
  const header = keys.size > 0 ? [...keys] : undefined
  const stray = items.find((item) => !isList(item))
  if ((header && !namesAxes(header)) || (stray && lists.length < 2)) return undefined
  const rowOf = (list: Literal[]): string[] =>
    header?.map((key) => valueOf(list.find((item) => item.key === key))) ?? list.map(valueOf)
  const lines = items.filter(isList).map(({ line }) => line)
  return {
    header,
    rows: lists.map(rowOf),
    lines,
    fault: stray && oddRow(valueOf(stray), stray.line),
  }
}

/** No record of a cell has more. */
const MAX_KEYS = 16

/** A list of every x, beside one of every y. */
function ofColumns(items: Literal[]): Shape | undefined {
  const columns = items.filter((item) => item.key && isList(item))
  const header = columns.map(({ key = '' }) => key)
  if (!namesAxes(header) || header.length > MAX_KEYS) return undefined
  const length = Math.max(...columns.map((column) => column.value.length))
  const rows = Array.from({ length }, (_, at) =>
    columns.map((column) => valueOf(itemsOf(column)[at])),
  )
  return { header, rows }
}

/** One list of every value, whose rows show by a width beside it or by how it is laid out. */
function ofFlatList(list: Literal, holder: Literal): Shape | undefined {
  const items = itemsOf(list)
  const values = items.map(valueOf)
  const given =
    list.key &&
    itemsOf(holder)
      .slice(0, 99)
      .find(({ key }) => /^(w|width|cols|columns)$/i.test(key ?? ''))
  const laidOut = items.findIndex(({ startsRow }, at) => at > 0 && startsRow)
  const isPairs = CELLS_LABEL.test(list.key ?? '') && values.some((value) => Number(value) > 1)
  const width = isPairs ? 2 : given ? Number(valueOf(given)) : laidOut
  if (!Number.isInteger(width) || width < 2 || !values.slice(0, width).every(isValue))
    return undefined
  const rows: string[][] = []
  for (let at = 0; at < values.length; at += width) rows.push(values.slice(at, at + width))
  const even =
    values.length % width === 0 &&
    (isPairs ||
      given ||
      items.every(({ startsRow }, at) => at === 0 || startsRow === (at % width === 0)))
  const guesses = isPairs
    ? ['The list is read two numbers at a time.']
    : given
      ? []
      : ['Each line of the list is read as a row.']
  return { rows, guesses, fault: even ? undefined : { cause: 'its rows differ in length' } }
}
