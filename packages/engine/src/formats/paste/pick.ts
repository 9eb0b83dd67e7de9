import { LifeError } from '../../errors'
import type { Lines } from '../read/lines'
import { Evidence, type Candidate } from './candidate'
import { searchLines, searchText } from './search'
import { unwrapped } from './unwrap'

/** A text whose lines were run together has few of them. */
const MAX_JOINED_LINES = 10_000

export interface Choice {
  best: Candidate
  /** The next pattern after it. Nothing is searched beyond a signature, so one may be missed. */
  rival?: Candidate
  /** Whether it was found by parting lines that had been run together. */
  joined: boolean
}

/** The candidate with the strongest evidence, and of those the first. */
export function pick(text: string): Choice {
  const asWritten = searchLines(unwrapped(text))
  const parted =
    strongest(asWritten) < Evidence.DRAWN
      ? searchLines(unwrapped(text, true), MAX_JOINED_LINES)
      : []
  const joined = strongest(parted) > strongest(asWritten)
  const sighted = joined ? parted : asWritten
  const all = strongest(sighted) === Evidence.SIGNED ? sighted : [...sighted, ...searchText(text)]

  const inOrder = all
    .filter((candidate, at) => !all.some((other, on) => displaces(other, candidate, on < at)))
    .sort((a, b) => a.span[0] - b.span[0])
  const most = strongest(inOrder)
  const at = inOrder.findIndex(({ evidence }) => evidence === most)
  if (at < 0) {
    const forms = 'RLE or another standard format, a picture, or a list of cells'
    throw new LifeError('no-pattern', `The text holds no pattern in ${forms}.`)
  }
  const best = inOrder[at]
  return { best, rival: inOrder.slice(at + 1).find(isPattern), joined: joined && 'read' in best }
}

/** The first pattern from a line on. */
export const nextPattern = (lines: Lines): Candidate | undefined =>
  searchLines(lines).find(isPattern)

const isPattern = ({ evidence }: Candidate): boolean => evidence >= Evidence.LIKELY

const strongest = (candidates: Candidate[]): number =>
  Math.max(Evidence.NONE, ...candidates.map(({ evidence }) => evidence))

/**
 * Of two readers that see the same lines, the one that explains more rows has them. So OOO is no
 * pattern by itself, if it is the last row of a glider that is drawn with dashes. But a
 * doubt does not outweigh a name or a signature.
 */
function displaces(one: Candidate, other: Candidate, isEarlier: boolean): boolean {
  const overlap = one.span[0] <= other.span[1] && other.span[0] <= one.span[1]
  if (!overlap || one.reader === other.reader || !one.rows || !other.rows) return false
  if (one.evidence === Evidence.DOUBTFUL && other.evidence >= Evidence.NAMED) return false
  return (one.rows - other.rows || one.evidence - other.evidence || Number(isEarlier)) > 0
}
