import type { Reader } from '../../read/draft'
import { damaged, quote, type Lines } from '../../read/lines'
import { readPlaintext } from '../../read/plaintext'
import { ruleOn } from '../../read/ruleLine'
import { isRow } from '../../tables/splitRows'
import { fillsBorder } from '../../tables/symbols'
import { Evidence, type Above, type PatternReader } from '../candidate'

const ROW = /^[.O*oXx\s]+$/
const LIVE = /[O*oXx]/
const TWO_SYMBOLS = /([O*oXx])[.\s]*(?!\1)[O*oXx]/

/** What a look through the rows of a picture finds, before any is drawn. */
interface Picture {
  /** The first line after it. */
  end: Lines
  rows: number
  /** The first live symbol, if there is one. */
  symbol?: string
  dotted: boolean
  /** Whether it has a second live symbol, and whether tabs part its cells. */
  mixed: boolean
  tabbed: boolean
  /** Whether any row has spaces in it, and whether every row has one between all its cells. */
  gaps: boolean
  spaced: boolean
  /** The least indent, and whether any row has more. */
  margin: number
  ragged: boolean
  doubleSpaced: boolean
  /** Whether its first live symbol runs all round the edge. */
  framed: boolean
}

/** Plaintext, with its comments or as a bare picture. */
export const plaintext: PatternReader = {
  atLine(lines, above) {
    const { comments } = above
    if (ROW.test(lines.line)) {
      const picture = surveyPicture(lines)
      const { rows, end } = picture
      return {
        evidence: evidenceOf(picture, lines, above),
        rows,
        end,
        read: readerOf(picture),
        comments,
      }
    }
    if (!isDamagedRow(lines.line)) return undefined
    const ahead = lines.fork()
    ahead.next()
    if (comments?.mark === '!' || (!ahead.blanks && ROW.test(ahead.line)))
      return { evidence: Evidence.DRAWN, rows: 1, read: readerOf(surveyPicture(lines)), comments }
  },
}

function evidenceOf(
  { rows, symbol, dotted, mixed, tabbed, gaps, spaced, end }: Picture,
  { line, inline }: Lines,
  { comments, setOff }: Above,
): Evidence {
  const introduced = comments?.mark === '!' && !inline
  // Noughts and crosses, and cells between tabs, are for the reader of typed rows.
  if (mixed && !dotted) return Evidence.NONE
  if (tabbed && symbol) return Evidence.FAINT
  const isWhole = !end.line || end.blanks > 0 || !isRow(end.line)
  if (introduced && comments.start.line.startsWith('!Name:') && isWhole) return Evidence.SIGNED
  if (!symbol) return Evidence.NONE
  if (introduced || (rows > 1 && (dotted || symbol === 'O'))) return Evidence.DRAWN
  // A line of stars is more often a ruler, and a few letters may be a word.
  const isClear = symbol === 'O' || (symbol === '*' && !gaps && (dotted || setOff || rows > 1))
  if (!isClear || line.length * rows < 3 || (gaps && !spaced)) return Evidence.ALONE
  return inline ? Evidence.FAINT : Evidence.DRAWN
}

/** A row with a stray character, as opposed to prose. */
function isDamagedRow(line: string): boolean {
  if (
    !line.includes('.') ||
    ROW.test(line) ||
    /^!|^[a-z]{2,}\.+$|^\.+[a-z]{2,}|^\*+[^.*]{2}/i.test(line)
  )
    return false
  const start = line.slice(0, 80)
  const cells = start.replace(/[^.O*]/g, '').length
  const opening = /^[.O*]*/.exec(start)?.[0] ?? ''
  if (opening.length > 2 && opening.includes('.') && LIVE.test(opening)) return true
  return start.includes('.') && cells > 1 && cells >= 0.6 * start.replace(/\s/g, '').length
}

function surveyPicture(start: Lines): Picture {
  const end = start.fork()
  const picture: Picture = {
    end,
    rows: 0,
    dotted: false,
    mixed: false,
    tabbed: false,
    gaps: false,
    spaced: true,
    margin: end.indent,
    ragged: false,
    doubleSpaced: true,
    framed: false,
  }
  const top = end.line
  const isWall = (line: string): boolean => !line.replaceAll(top[0], '').trim()
  let walled = LIVE.test(top[0]) && isWall(top)
  for (; ROW.test(end.line); end.next()) {
    const { line, indent, blanks } = end
    const symbol = LIVE.exec(line)?.[0]
    const dotted = line.includes('.')
    // Past a blank line, a change of symbol is a Markdown rule or a sign-off: *** or XOXO.
    if (blanks && symbol && symbol !== (picture.symbol ?? symbol)) break
    if (picture.rows++ > 0) picture.doubleSpaced &&= blanks === 1
    picture.symbol ??= symbol
    picture.dotted ||= dotted
    picture.mixed ||= symbol !== undefined && (symbol !== picture.symbol || TWO_SYMBOLS.test(line))
    picture.tabbed ||= /\S\t/.test(end.whole)
    picture.gaps ||= /\s/.test(line)
    picture.spaced &&= !/\S\S|\s\s/.test(line)
    picture.ragged ||= indent !== picture.margin
    picture.margin = Math.min(picture.margin, indent)
    walled &&= line.length === top.length && line[0] === top[0] && line.endsWith(top[0])
    picture.framed = walled && line === top
  }
  return picture
}

/** Reads plaintext as people type it: spaced out, unevenly indented, or with spaces as dead cells. */
const readerOf =
  (picture: Picture): Reader =>
  (lines, draft) => {
    const kept = draft.comments.length
    for (; lines.line[0] === '#'; lines.next()) {
      const rule = ruleOn(lines.line)
      if (rule) draft.setRule(rule)
      else draft.note(lines.line)
    }
    if (draft.comments.length > kept) draft.name ??= ''
    let drawn = 0
    readPlaintext(lines, draft, ({ line, indent }) => {
      if (drawn++ === picture.rows) return undefined
      if (picture.spaced && (picture.dotted || !picture.ragged)) return line.replace(/\s/g, '')
      return (picture.dotted ? '' : ' '.repeat(indent - picture.margin)) + line.replace(/\s/g, ' ')
    })
    // Comments that no picture follows are this one's, even past a blank line.
    const ahead = lines.fork()
    while (ahead.line[0] === '!') ahead.next()
    if (!ROW.test(ahead.line))
      for (; lines.line[0] === '!'; lines.next()) draft.labelled(lines.line.slice(1))
    if (isDamagedRow(lines.line)) {
      damaged(`${quote(lines.line)} is not a row of dots for dead cells and O for live ones.`)
    }
    for (const guess of guessesAbout(picture)) draft.warn('guessed', guess)
  }

function* guessesAbout({
  rows,
  dotted,
  gaps,
  spaced,
  ragged,
  doubleSpaced,
  framed,
  mixed,
  symbol = '',
}: Picture): Generator<string> {
  // Dots with O or * alone are standard plaintext, which leaves no doubt.
  if (framed && (mixed || (dotted && !'O*'.includes(symbol)))) yield fillsBorder(symbol, 'alive')
  if (dotted && ragged) yield 'The rows are indented unevenly, and have been lined up on the left.'
  if (dotted ? gaps && !spaced : ragged || (gaps && !spaced)) yield 'Spaces are read as dead cells.'
  else if (gaps && !dotted) yield 'Spaces are read as gaps between cells, not as dead cells.'
  if (doubleSpaced && rows > 2) yield 'Every other line is blank, and is read as an empty row.'
}
