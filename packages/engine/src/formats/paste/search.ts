import { LifeError } from '../../errors'
import { MIB } from '../../limits'
import type { Lines } from '../read/lines'
import { HIDDEN_HEADER } from '../read/rleCells'
import {
  Evidence,
  type Above,
  type Candidate,
  type Comments,
  type Formatted,
  type Span,
} from './candidate'
import { READERS } from './readers'
import { isComment } from './splitJoined'
import { FENCE, MAX_PROSE_LINES } from './unwrap'

/** Bare cells are held whole while they are judged, at many times the size of their text. */
export const MAX_TABLE_TEXT = 8 * MIB
/** How many candidates one search keeps. */
const MAX_CANDIDATES = 1000

/** Asks the readers about each line from here on, as far as the first signature. */
export function searchLines(from: Lines, limit = MAX_PROSE_LINES): Candidate[] {
  const found: Candidate[] = []
  let lines = from.fork()
  let above: Above = { setOff: false }
  /** How many patterns, lines of prose and runs of comments there are. */
  let parts = 0
  for (let searched = 0; lines.line && searched < limit; searched++) {
    const { line, indent } = lines
    const here = candidatesAt(lines, above)
    const signed = here.find(({ evidence }) => evidence === Evidence.SIGNED)
    if (signed) return [...found, signed]
    if (found.length < MAX_CANDIDATES) found.push(...here.filter(({ evidence }) => evidence))

    const comments = !here[0] && isComment(line) ? withComment(lines, above.comments) : undefined
    const goesOn = comments
      ? comments.start === above.comments?.start
      : here.some((each) => each.comments)
    if (line !== FENCE && !goesOn) parts++
    // To pass all that a reader has looked through keeps the search linear.
    const [furthest] = here.filter(({ end }) => end).sort((a, b) => b.span[1] - a.span[1])
    if (furthest?.end) lines = furthest.end.fork()
    else lines.next()
    above = { comments, setOff: line === FENCE || lines.indent > indent }
  }
  return found.filter(({ evidence }) => evidence !== Evidence.ALONE || parts === 1)
}

function candidatesAt(lines: Lines, above: Above): (Formatted & Candidate)[] {
  const here = []
  for (const reader of READERS) {
    const sighting = reader.atLine?.(lines, above)
    if (!sighting) continue
    const { comments, end = lines } = sighting
    const last = end.line ? end.number - 1 : Number.MAX_SAFE_INTEGER
    const span: Span = [lines.number, Math.max(lines.number, last)]
    here.push({ ...sighting, reader, span, start: comments?.start ?? lines.fork() })
  }
  return here
}

/** A run of comments, with one more. Another mark begins a new run. */
function withComment(lines: Lines, run?: Comments): Comments {
  const [mark] = lines.line
  const same = run?.mark === mark ? run : undefined
  return {
    start: same?.start ?? lines.fork(),
    mark,
    hideHeader: same?.hideHeader || HIDDEN_HEADER.test(lines.line),
    placed: same?.placed || /^#P(\s+[+-]?\d|$)/.test(lines.line),
  }
}

/** Asks the readers about the whole text. A limit is the answer only if there is no better one. */
export function searchText(text: string): Candidate[] {
  return READERS.flatMap((reader) => {
    const found: Candidate[] = []
    try {
      for (const cells of reader.inText?.(withinLimit(text)) ?? []) {
        if (found.push({ ...cells, reader }) === MAX_CANDIDATES) break
      }
    } catch (error) {
      if (!(error instanceof LifeError)) throw error
      const draw = (): never => {
        throw error
      }
      found.push({ reader, evidence: Evidence.DOUBTFUL, span: [0, Infinity], draw })
    }
    return found
  })
}

function withinLimit(text: string): string {
  if (text.length <= MAX_TABLE_TEXT) return text
  const limit = `Grids, coordinates and JSON have a limit of ${MAX_TABLE_TEXT / MIB} MiB`
  throw new LifeError('limit', `The text holds no pattern in a standard format. ${limit}.`)
}
