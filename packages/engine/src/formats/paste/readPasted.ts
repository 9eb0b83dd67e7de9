import { LifeError } from '../../errors'
import { MIB } from '../../limits'
import { writerFor } from '../../pattern/bulk/bulkWriter'
import type { PatternData } from '../../pattern/pattern'
import { Draft, MAX_COMMENTS, type ReadContext } from '../read/draft'
import { damaged, Lines, quote, type OnProgress } from '../read/lines'
import { commentedLines } from '../tables/comments'
import { findTable, MAX_TABLE_TEXT, type FoundTable } from '../tables/findTable'
import { findPattern, LIKELY, PROSE, SURE, type Found } from './find'
import { takeLabelledRule } from './labelledRule'
import { anotherPattern, ignoredText } from './messages'
import { rivalTable } from './rivalTable'
import { commentScripts, keepScripts } from './scripts'
import { isComment } from './splitJoined'
import { FENCE, unwrapper } from './unwrap'

/** Finds the pattern in a text, in any format and wrapping, and warns of whatever it leaves out. */
export function readPasted(
  original: string,
  onProgress?: OnProgress,
  context?: ReadContext,
): PatternData {
  const text = commentScripts(original)
  const linesOf = (joined: boolean): Lines => new Lines(text, unwrapper(text, joined))
  const asWritten = findPattern(linesOf(false))
  const rejoined = asWritten?.certainty === SURE ? undefined : findPattern(linesOf(true))
  const found =
    rejoined && rejoined.certainty > (asWritten?.certainty ?? PROSE) ? rejoined : asWritten

  const table = found ? rivalTable(text, found) : findTable(text)
  if (table || !found) return readTable(text, table, context)

  const lines = found.start.fork(onProgress)
  const draft = new Draft(lines, context, writerFor(text))
  if (found === rejoined)
    draft.warn('guessed', 'Lines were run together, and have been parted again.')
  return lines.blame(() => {
    readBefore(linesOf(found === rejoined), found, draft)
    found.read(lines, draft)
    warnOfCommentedRows(text, found.start, lines, draft)
    const stoppedAtProse = !draft.closed && lines.line !== '' && lines.line !== FENCE
    const other = readRest(lines.fork(), draft)
    if (!draft.rule) takeLabelledRule(new Lines(text), other?.number ?? Infinity, draft)
    const pattern = draft.finish()
    if (stoppedAtProse && !pattern.tree.bounds)
      damaged(`Expected cells, but found ${quote(lines.line)}.`)
    return pattern
  })
}

function readTable(text: string, found?: FoundTable, context?: ReadContext): PatternData {
  if (text.length > MAX_TABLE_TEXT) {
    const limit = `Grids, coordinates and JSON have a limit of ${MAX_TABLE_TEXT / MIB} MiB`
    throw new LifeError('limit', `The text holds no pattern in a standard format. ${limit}.`)
  }
  if (!found) {
    const forms = 'RLE or another standard format, a picture, or a list of cells'
    throw new LifeError('no-pattern', `The text holds no pattern in ${forms}.`)
  }
  if (!found.read) {
    const [line] = found.table.lines
    const message = `Line ${line}: There is no pattern that is safe to read: ${found.doubt}.`
    throw new LifeError('no-pattern', message, line)
  }
  const draft = new Draft(new Lines(text), context)
  found.read(draft)
  return draft.finish()
}

/** The standard formats take // for a wrapping, which is in doubt if only some of their lines have it. */
function warnOfCommentedRows(text: string, start: Lines, end: Lines, draft: Draft): void {
  const commented = text.length > MAX_TABLE_TEXT ? undefined : commentedLines(text)
  if (!commented?.size) return
  let first: number | undefined
  let live = false
  for (const lines = start.fork(); !isAt(lines, end); lines.next()) {
    if (isComment(lines.line)) continue
    if (commented.has(lines.number)) first ??= lines.number
    else live = true
  }
  if (first && live) draft.warn('guessed', `Line ${first} is commented out, but has been read.`)
}

const isAt = (lines: Lines, place?: Lines): boolean =>
  lines.line === '' || (lines.number === place?.number && lines.line === place.line)

function readBefore(lines: Lines, { start }: Found, draft: Draft): void {
  const prose = keepScripts(lines, () => !isAt(lines, start), draft)
  if (prose) draft.warn('text-ignored', ignoredText('before', prose))
}

/**
 * The text after RLE's "!" is comment, as far as the end of its code block or the next pattern.
 * It gives the start of that pattern, if there is one.
 */
function readRest(lines: Lines, draft: Draft): Lines | undefined {
  const next = findPattern(lines)
  const other = next && next.certainty >= LIKELY ? next.start : undefined
  const goesOn = (): boolean => !isAt(lines, other)
  if (draft.closed) {
    for (; goesOn() && lines.line !== FENCE && draft.comments.length < MAX_COMMENTS; lines.next()) {
      if (lines.line[0] === '#') draft.note(lines.line)
      else if (/[\p{L}\d]|\[\[|\]\]/u.test(lines.line)) draft.comment(lines.line)
    }
  }
  const prose = keepScripts(lines, goesOn, draft)
  if (prose) draft.warn('text-ignored', ignoredText('after', prose))
  if (other) draft.warn('more-patterns', anotherPattern(other.number))
  return other
}
