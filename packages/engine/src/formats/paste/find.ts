import { LifeError } from '../../errors'
import { APGCODE, readApgcode } from '../read/apgcode'
import type { Reader } from '../read/draft'
import { LIFE_MARK, readLife105, readLife106 } from '../read/life'
import { quote, type Lines } from '../read/lines'
import { MACROCELL_MARK, readMacrocell } from '../read/macrocell'
import { MCELL_MARK, readMCell } from '../read/mcell'
import { HEADER, HIDDEN_HEADER, readRle } from '../read/rle'
import { isDamagedRow, isRow, readPicture, surveyPicture } from './picture'
import { isComment } from './splitJoined'
import { FENCE } from './unwrap'

/**
 * How sure it is that some lines are a pattern. ALONE is for those such as "boo!" or "***", which
 * count only when there is no prose that they could belong to.
 */
export const [ALONE, FAINT, LIKELY, SURE] = [0, 1, 2, 3]

/** How many lines of prose are searched. */
const MAX_PROSE_LINES = 100_000

/** The lines that were passed over: the first one, and how many. */
export interface Prose {
  first?: Lines
  count: number
}

export interface Found {
  /** Where its comments or, failing those, its data begin. */
  start: Lines
  read: Reader
  certainty: number
  before: Prose
}

type Sighting = Pick<Found, 'read' | 'certainty'> & { end?: Lines }

/** The first of the surest patterns from here on, or undefined if there is only prose. */
export function findPattern(from: Lines): Found | undefined {
  let lines = from.fork()
  let best: Found | undefined
  let comments: Comments | undefined
  const prose: Prose = { count: 0 }
  const pass = (start: Lines): void => {
    prose.first ??= start.fork()
    prose.count++
  }
  for (let searched = 0; lines.line && searched < MAX_PROSE_LINES;) {
    const marked = sightMark(lines.line)
    if (!marked && isComment(lines.line)) {
      if (comments?.start.line[0] !== lines.line[0]) {
        if (comments) pass(comments.start)
        comments = { start: lines.fork(), hideHeader: false, placed: false }
      }
      comments.hideHeader ||= HIDDEN_HEADER.test(lines.line)
      comments.placed ||= /^#P(\s+[+-]?\d|$)/.test(lines.line)
      lines.next()
      continue
    }
    const sighting = marked ?? sightData(lines, comments)
    const ownsComments = sighting && !marked && takesComments(sighting.read, comments)
    if (comments && !ownsComments) pass(comments.start)
    const start = (ownsComments && comments?.start) || lines.fork()
    if (sighting && sighting.certainty > (best?.certainty ?? -1)) {
      best = { ...sighting, start, before: { ...prose } }
      if (best.certainty === SURE) return best
    }
    if (lines.line !== FENCE) pass(start)
    if (sighting?.end) lines = sighting.end
    else lines.next()
    comments = undefined
    searched++
  }
  return best?.certainty === ALONE && prose.count > 1 ? undefined : best
}

/** The run of comment lines just before the current line. */
interface Comments {
  start: Lines
  /** Whether one holds an RLE header, as is left when lines are joined. */
  hideHeader: boolean
  /** Whether one is the #P of a Life 1.05 block. */
  placed: boolean
}

const takesComments = (read: Reader, comments?: Comments): boolean =>
  read === readPicture || (read !== readApgcode && comments?.start.line[0] === '#')

function sightMark(line: string): Sighting | undefined {
  const version = LIFE_MARK.exec(line)?.[1]
  if (version) return { read: version === '5' ? readLife105 : readLife106, certainty: SURE }
  if (MACROCELL_MARK.test(line)) return { read: readMacrocell, certainty: SURE }
  if (MCELL_MARK.test(line)) return { read: readMCell, certainty: SURE }
  if (/^@RULE\s/.test(line)) return { read: refuseRuleTable, certainty: LIKELY }
  return undefined
}

function refuseRuleTable({ line }: Lines): never {
  const name = quote(line.slice(5).trim())
  throw new LifeError('unsupported-rule', `${name} is a rule table, which is not supported.`)
}

function sightData(lines: Lines, comments?: Comments): Sighting | undefined {
  const { line } = lines
  if (HEADER.test(line)) {
    const certainty = sightHeader(lines)
    return certainty === undefined ? undefined : { read: readRle, certainty }
  }
  if (comments?.placed && /^[.*]+$/.test(line)) return { read: readLife105, certainty: SURE }
  const code = APGCODE.exec(line)?.[0]
  if (code) return { read: readApgcode, certainty: code === line ? LIKELY : FAINT }
  return sightPicture(lines, comments) ?? sightBareRle(lines, comments)
}

const RLE_DATA = /^[\d\sbo.$A-Xp-z]*(!|$)/

/** Prose may mention x = 3, so a header is sure only with data after it, or a rule and a line of its own. */
function sightHeader(lines: Lines): number | undefined {
  const ahead = lines.fork()
  do ahead.next()
  while (ahead.line[0] === '#' || (HEADER.test(ahead.line) && ahead.number === lines.number + 1))
  if (ahead.line && RLE_DATA.test(ahead.line) && /[\d$!]/.test(ahead.line)) return SURE
  if (!HIDDEN_HEADER.test(lines.line)) return undefined
  if (/rule\s*=/i.test(lines.line)) return lines.inline ? FAINT : SURE
  return /^[xy\d\s=,]+$/i.test(lines.line) && !lines.inline ? LIKELY : undefined
}

function sightBareRle(lines: Lines, comments?: Comments): Sighting | undefined {
  const data = (line: string): string => line.split('!', 1)[0]
  const first = data(lines.line)
  const broken = /^[\dbo]*\$[\dbo$]*\S*$/.test(first) && /o\$|\$\d*[bo]/.test(first)
  const plain = /^([\d\sbo$]+|[\d.A$]+|[\dBO$]+)$/.test(first) && /[^\d\s.]/.test(first)
  const mixed = /^[\d.A-X$]+$/.test(first) && /[.A-X]\$\d*[.A-X]/.test(first)
  if (!broken && !mixed && !(plain && /[\d$!]|[bo]{20}/.test(lines.line))) return undefined

  const end = lines.fork()
  let [alive, counted, rows, closed] = [false, false, false, false]
  do {
    const text = data(end.line)
    alive ||= /[oA-X]/.test(text)
    counted ||= /\d[^\d\s]/.test(text)
    rows ||= text.includes('$')
    closed = text !== end.line
    const spoken = closed && /\w/.test(end.line.slice(text.length))
    if (spoken && !rows) return undefined
    end.next()
  } while (!closed && end.line && RLE_DATA.test(end.line))
  if (!alive) return undefined
  const certainty = comments?.hideHeader
    ? FAINT
    : rows
      ? SURE - Number(lines.inline || !closed)
      : Number(counted && closed && /o/.test(first))
  return { read: readRle, certainty, end }
}

function sightPicture(lines: Lines, comments?: Comments): Sighting | undefined {
  const introduced = comments?.start.line[0] === '!'
  const picture = surveyPicture(lines)
  const { rows, symbol, dotted, gaps, spaced, end } = picture
  if (rows === 0) {
    const ahead = lines.fork()
    ahead.next()
    const among = introduced || (!ahead.blanks && isRow(ahead.line))
    return among && isDamagedRow(lines.line) ? { read: readPicture, certainty: SURE } : undefined
  }
  let certainty = ALONE
  if (introduced && !lines.inline) certainty = SURE
  else if (!symbol) return { read: readPicture, certainty: -1, end }
  else if (rows > 1 && (dotted || symbol === 'O')) certainty = SURE
  else if (symbol === 'O' && (spaced || !gaps) && /^[.O\s]{3,}$/.test(lines.line)) certainty = FAINT
  return { read: readPicture, certainty, end }
}
