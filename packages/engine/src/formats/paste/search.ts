import { LifeError } from '../../errors'
import { MIB } from '../../limits'
import type { Lines } from '../read/lines'
import { HIDDEN_HEADER } from '../read/rleCells'
import { Evidence, type Above, type Candidate, type Comments } from './candidate'
import { READERS } from './readers'
import { isComment } from './splitJoined'
import { FENCE, MAX_PROSE_LINES } from './unwrap'

/** Bare cells are held whole while they are judged, at many times the size of their text. */
export const MAX_TABLE_TEXT = 8 * MIB
/** How many candidates one search keeps. */
const MAX_CANDIDATES = 1000

/** Asks the readers about each line from here on, as far as the first signature. */
export function searchLines(from: Lines): Candidate[] {
  const found: Candidate[] = []
  let lines = from.fork()
  let above: Above = { setOff: false }
  /** How many patterns, lines of prose and runs of comments there are. */
  let parts = 0
  for (let searched = 0; lines.line && searched < MAX_PROSE_LINES; searched++) {
    const { line, indent, number } = lines
    let next = lines.fork()
    next.next()
    let isSighted = false
    for (const reader of READERS) {
      const sighting = reader.atLine?.(lines, above)
      if (!sighting) continue
      const { evidence, comments, end = next } = sighting
      const last = end.line ? Math.max(number, end.number - 1) : Infinity
      const start = comments?.start ?? lines
      const candidate: Candidate = { ...sighting, reader, start, span: [number, last] }
      if (evidence === Evidence.SIGNED) return [...found, candidate]
      if (evidence > Evidence.NONE && found.length < MAX_CANDIDATES) found.push(candidate)
      if (comments && !isSighted) parts--
      if (last === Infinity || end.number >= next.number) next = end
      isSighted = true
    }
    const comments = !isSighted && isComment(line) ? withComment(lines, above.comments) : undefined
    if (line !== FENCE && (!comments || comments.start === lines)) parts++
    above = { comments, setOff: line === FENCE || next.indent > indent }
    lines = next
  }
  return found.filter(({ evidence }) => evidence !== Evidence.ALONE || parts === 1)
}

/** A run of comments, with one more. Another mark begins a new run. */
function withComment(lines: Lines, run?: Comments): Comments {
  const [mark] = lines.line
  const same = run?.mark === mark ? run : undefined
  return {
    start: same?.start ?? lines,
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
