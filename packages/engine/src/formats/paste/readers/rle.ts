import type { Draft, Reader } from '../../read/draft'
import { damaged, quote, type Lines } from '../../read/lines'
import { withinData } from '../../read/refuseWithinData'
import { MAX_HEADER_LENGTH, readRle } from '../../read/rle'
import { HEADER, HIDDEN_HEADER, type DataReader } from '../../read/rleCells'
import { Evidence, type Comments, type PatternReader, type Sighting } from '../candidate'

const DATA = /^[\d\sbo.$A-Xp-z]*(!|$)/
/** A line that was meant as data, whatever else is wrong with it. */
const LIKE_DATA = /^(?!#).*([bo.A-X]\$|\$\d*[bo.A-X]|\d[bo]\d)|^\d+[a-z]!/

/** RLE, with its header or without. */
export const rle: PatternReader = {
  atLine(lines, above) {
    const comments = above.comments?.mark === '#' ? above.comments : undefined
    if (HEADER.test(lines.line)) return { evidence: evidenceOfHeader(lines), read, comments }
    if (opensData(lines.line)) return { ...weighData(lines, comments), read, comments }
  },
}

/** Prose may say x = 3, so a sure header has data after it, or a rule and a line of its own. */
function evidenceOfHeader(lines: Lines): Evidence {
  const { line, number, inline } = lines
  const ahead = lines.fork()
  do ahead.next()
  while (ahead.line[0] === '#' || (HEADER.test(ahead.line) && ahead.number === number + 1))
  if (DATA.test(ahead.line) && /[\d$!]/.test(ahead.line)) return Evidence.SIGNED
  if (!HIDDEN_HEADER.test(line)) return Evidence.NONE
  if (/rule\s*=/i.test(line)) return inline ? Evidence.FAINT : Evidence.SIGNED
  return /^[xy\d\s=,]+$/i.test(line) && !inline ? Evidence.LIKELY : Evidence.NONE
}

const dataOf = (line: string): string => line.split('!', 1)[0]

/** Whether a line could open RLE that has no header. A damaged one counts, so that it is reported. */
function opensData(line: string): boolean {
  if (!/^[\d\s.]*[bo$A-X]/.test(line)) return false
  const data = dataOf(line)
  if (/^[\dbo]*\$\S*$/.test(data) && /o\$|\$\d*[bo]/.test(data)) return true
  if (/^[\d.A-X$]+$/.test(data) && /[.A-X]\$\d*[.A-X]/.test(data)) return true
  const oneAlphabet = /^([\d\sbo$]+|[\d.A$]+|[\dBO$]+)$/.test(data)
  return oneAlphabet && /[^\d\s.]/.test(data) && /[\d$!]|[bo]{20}/.test(line)
}

function weighData(lines: Lines, comments?: Comments): Pick<Sighting, 'evidence' | 'end'> {
  const end = lines.fork()
  let [alive, counted, rows] = [false, false, false]
  /** The last line from its "!" on. */
  let ending: string
  do {
    const data = dataOf(end.line)
    alive ||= /[oA-X]/.test(data)
    counted ||= /\d[bo]/.test(data)
    rows ||= data.includes('$')
    ending = end.line.slice(data.length)
    end.next()
  } while (!ending && end.line && DATA.test(end.line))

  let evidence: Evidence = counted && ending ? Evidence.FAINT : Evidence.ALONE
  if (!alive || (!rows && /\w/.test(ending))) evidence = Evidence.NONE
  else if (comments?.hideHeader) evidence = Evidence.FAINT
  else if (rows && ending && !lines.inline) evidence = Evidence.SIGNED
  // In quotation marks, it is the value of a key or a variable.
  else if (rows) evidence = /^!["']/.test(ending) ? Evidence.NAMED : Evidence.LIKELY
  return { evidence, end }
}

/** Reads RLE with what careless pasting does to it, and names any damage. */
const read: Reader = (lines, draft) =>
  readRle(lines, draft, (again) => wholeHeader(lines, draft, again), dataReader(lines, draft))

function wholeHeader(lines: Lines, draft: Draft, again: boolean): string {
  if (again) draft.warn('text-ignored', 'The header is given twice, and the later one counts.')
  let header = lines.line
  // Mail and chat may have wrapped the line.
  const ahead = lines.fork()
  for (ahead.next(); header.length < MAX_HEADER_LENGTH && ahead.line; ahead.next(), lines.next()) {
    if (!/^((y|rule)\s*(=|$)|=)/i.test(ahead.line) && !/\b(x|y|rule)\s*=$/i.test(header)) break
    header += ` ${ahead.line}`
  }
  return header
}

function dataReader(lines: Lines, draft: Draft): DataReader {
  let capitals: boolean | undefined
  return (written, stray) => {
    const started = capitals !== undefined
    capitals ??= stray.test('O') && /^[\dB$]*O[\dBO$]*!?$/.test(lines.line)
    if (capitals) draft.warn('guessed', 'The capitals B and O are read as dead and live cells.')
    const data = capitals ? written.toLowerCase() : written
    const char = stray.exec(data)?.[0]
    if (!char) return data
    if (started && !withinData(lines, LIKE_DATA)) return undefined
    if (/[B-X]/.test(char) && !/[a-z]{3}/.test(data)) draft.state(char.charCodeAt(0) - 64)
    damaged(`"${char}" does not belong in RLE data: ${quote(lines.line)}.`)
  }
}
