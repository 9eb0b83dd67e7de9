import { LifeError } from '../../errors'
import { moveTo } from '../../pattern/move'
import { LIFE } from '../../rules/rule'
import type { Draft } from './draft'
import { damaged, quote, type Lines } from './lines'
import { refuseWithinData } from './refuseWithinData'
import { RunDecoder } from './runs'

export const MCELL_MARK = /^#mcell/i

/** The table of MCell's HistoricalLife, whose states are LifeHistory's. */
const HISTORICAL_LIFE = '1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2'
/** A longer table that begins in the same way numbers three of its states differently. */
const EXTENDED_STATES: Record<string, string> = { C: 'E', E: 'C', H: 'D' }

/** Reads MCell: keyword lines, of which those marked #L hold run-length data. */
export function readMCell(lines: Lines, draft: Draft): void {
  lines.next()
  // The settings may follow the data, which cannot be read without its rule.
  const renumbered = readSettings(lines.fork(), draft)
  const decoder = new RunDecoder(draft, 'abcdefghij')
  const { rule, history } = draft.rule ?? {}
  const hasTwoStates = !history && (rule?.states ?? 2) === 2
  for (const [keyword, value] of keywordLines(lines)) {
    if (keyword === 'D') draft.comment(value)
    if (keyword === 'N') draft.note(lines.line)
    if (keyword === 'DIV')
      draft.warn('text-ignored', "MCell's diversities, such as noise, are ignored.")
    if (keyword !== 'L') continue
    const char = /[^\d\s.$A-Xa-j]/.exec(value)?.[0]
    if (char) damaged(`"${char}" does not belong in MCell data: ${quote(lines.line)}.`)
    decoder.feed(hasTwoStates ? withoutColours(value, draft) : renumbered(value), lines)
  }
  decoder.finish()
  refuseWithinData(lines, /^#L\s|^[\d.A-X]*\$[\d.$A-X]*$/)

  const tree = draft.cells.finish()
  const { columns = 0, rows = 0 } = draft.grid ?? {}
  const centred = (side: number, size: number): number =>
    Math.floor((side + 1 - size) / 2) - (side >> 1)
  draft.tree =
    draft.grid && tree.bounds
      ? moveTo(tree, centred(columns, tree.bounds.width), centred(rows, tree.bounds.height))
      : tree
}

/** Under a rule of two states, MCell's higher ones are only the colours of live cells: see #CCOLORS. */
function withoutColours(data: string, draft: Draft): string {
  const plain = data.replace(/[a-j]/g, '').replace(/[B-X]/g, 'A')
  if (plain !== data) draft.warn('states-dropped', "The live cells' colours are dropped.")
  return plain
}

function* keywordLines(lines: Lines): Generator<[keyword: string, value: string]> {
  for (; lines.line[0] === '#' && !MCELL_MARK.test(lines.line); lines.next()) {
    const [start, keyword] = /^#([a-z]*)/i.exec(lines.line) as string[]
    yield [keyword.toUpperCase(), lines.line.slice(start.length)]
  }
}

/** Sets the rule and the board. It gives a function that turns the data's states into that rule's. */
function readSettings(lines: Lines, draft: Draft): (data: string) => string {
  const settings: Record<string, { value: string; line: number } | undefined> = {}
  for (const [keyword, text] of keywordLines(lines)) {
    if (!['GAME', 'GOLLY', 'RULE', 'BOARD', 'WRAP'].includes(keyword)) continue
    const before = keyword === 'RULE' ? settings.RULE : undefined
    settings[keyword] = {
      value: (before?.value ?? '') + text.trim(),
      line: before?.line ?? lines.number,
    }
  }
  const { GAME: game, RULE: spelt, BOARD: board, WRAP: wrap } = settings
  const isHistorical = !settings.GOLLY && spelt?.value.startsWith(HISTORICAL_LIFE)
  const table = spelt && isHistorical ? { ...spelt, value: 'LifeHistory' } : settings.GOLLY
  if (!table && game && !/^(life|generations|larger than life)$/i.test(game.value)) {
    lines.blame(() => {
      throw new LifeError('unsupported-rule', `MCell's game ${quote(game.value)} is not supported.`)
    }, game.line)
  }
  let suffix = ''
  if (board) {
    const [, columns, rows] = lines.blame(
      () => /^(\d+)\s*x\s*(\d+)$/i.exec(board.value) ?? damaged('#BOARD needs a size like 80x60.'),
      board.line,
    )
    suffix = `:${wrap?.value === '1' ? 'T' : 'P'}${columns},${rows}`
  }
  const rule = table ?? spelt
  if (rule ?? board) draft.setRule((rule?.value ?? LIFE) + suffix, (rule ?? board)?.line)
  const isExtended = isHistorical && spelt?.value.startsWith(`${HISTORICAL_LIFE},`)
  return (data) => (isExtended ? data.replace(/[CEH]/g, (state) => EXTENDED_STATES[state]) : data)
}
