import { writerFor } from '../../pattern/bulk/bulkWriter'
import type { PatternData } from '../../pattern/pattern'
import { Draft, MAX_COMMENTS, type ReadContext } from '../read/draft'
import { damaged, quote, type Lines, type OnProgress } from '../read/lines'
import { commentedLines } from '../tables/comments'
import type { BareCells, Candidate, Formatted } from './candidate'
import { Facts } from './facts'
import { nextPattern, pick, type Choice } from './pick'
import { keepScript, shieldScripts } from './scripts'
import { MAX_TABLE_TEXT } from './search'
import { isComment } from './splitJoined'
import { statedRules } from './statedRule'
import { FENCE, unwrapped } from './unwrap'

/** Finds the pattern in a text, in any format and wrapping, and warns of whatever it leaves out. */
export function readPasted(
  original: string,
  onProgress?: OnProgress,
  context?: ReadContext,
): PatternData {
  const { text, restore } = shieldScripts(original)
  const choice = pick(text)
  const { best } = choice
  const lines = 'read' in best ? best.start.fork(onProgress) : unwrapped(text)
  const draft = new Draft(lines, context, writerFor(text))
  return restore(
    'read' in best
      ? lines.blame(() => readFormatted(text, best, choice, lines, draft))
      : readBare(best, choice, lines, draft),
  )
}

function readFormatted(
  text: string,
  { start, span, read }: Formatted,
  { rival, joined }: Choice,
  lines: Lines,
  draft: Draft,
): PatternData {
  const top = unwrapped(text, joined)
  if (joined) draft.warn('guessed', 'Lines were run together, and have been parted again.')
  passOver(top.fork(), (at) => isAt(at, start), 'before', draft)
  // The format's own way to give a rule comes later, and so wins.
  let stated = statedRules(top.fork(), span[0] + 1, draft.context).at(-1)
  if (stated) draft.setRule(stated.rule, stated.line)

  read(lines, draft)
  warnOfCommentedRows(text, start, lines, draft)
  const end = draft.closed ? '' : lines.line
  const other = nextPattern(lines) ?? rival
  const atOther = (at: Lines): boolean => isAtCandidate(at, other)
  const rest = lines.fork()
  if (draft.closed) keepClosingComments(rest, atOther, draft)
  passOver(rest, atOther, 'after', draft)
  warnOfRival(other, draft)

  if (!draft.rule && /rule|#r/i.test(text)) {
    ;[stated] = statedRules(start.fork(), other ? startOf(other) : Infinity, draft.context)
    if (stated) draft.setRule(stated.rule, stated.line)
  }
  if (stated?.inProse && stated.line === draft.ruleLine)
    draft.warn('guessed', `The rule is taken from line ${stated.line}.`)
  const pattern = draft.finish()
  if (end && end !== FENCE && !pattern.tree.bounds)
    damaged(`Expected cells, but found ${quote(end)}.`)
  return pattern
}

function readBare(cells: BareCells, { rival }: Choice, lines: Lines, draft: Draft): PatternData {
  const [first, last] = cells.holder ?? cells.span
  const facts = new Facts(draft)
  const take = (at: Lines): boolean => facts.takeLine(at)
  passOver(lines, (at) => at.number >= first, 'before', draft, take)
  for (; lines.line && lines.number <= last; lines.next()) facts.takeComment(lines)
  passOver(lines, (at) => isAtCandidate(at, rival), 'after', draft, take)
  cells.draw(facts)
  warnOfRival(rival, draft)
  return draft.finish()
}

/** Goes through the text beside a pattern. It keeps scripts, and warns of what `take` does not want. */
function passOver(
  lines: Lines,
  isEnd: (lines: Lines) => boolean,
  side: 'before' | 'after',
  draft: Draft,
  take?: (lines: Lines) => boolean,
): void {
  const isScript = keepScript(draft)
  for (let warned = false; lines.line && !isEnd(lines); lines.next()) {
    const { line, number } = lines
    if (isScript(line) || line.startsWith(FENCE) || take?.(lines) || warned) continue
    const message = `Ignored the text ${side} the pattern, from line ${number}: ${quote(line)}.`
    draft.warn('text-ignored', message)
    warned = true
  }
}

/** The text after RLE's "!" is comment, as far as the end of its code block or the next pattern. */
function keepClosingComments(lines: Lines, isEnd: (lines: Lines) => boolean, draft: Draft): void {
  for (; lines.line && lines.line !== FENCE && !isEnd(lines); lines.next()) {
    if (draft.comments.length === MAX_COMMENTS) return
    if (lines.line[0] === '#') draft.note(lines.line)
    else if (/[\p{L}\d]|\[\[|\]\]/u.test(lines.line)) draft.comment(lines.line)
  }
}

function warnOfRival(rival: Candidate | undefined, draft: Draft): void {
  if (!rival) return
  const message = `The text holds another pattern, from line ${startOf(rival)}. Only one is read.`
  draft.warn('more-patterns', message)
}

/** The standard formats take // for a wrapping, which is in doubt if only some of their lines have it. */
function warnOfCommentedRows(text: string, start: Lines, end: Lines, draft: Draft): void {
  const commented = text.length > MAX_TABLE_TEXT ? undefined : commentedLines(text)
  if (!commented?.size) return
  let first: number | undefined
  let live = false
  for (const lines = start.fork(); lines.line && !isAt(lines, end); lines.next()) {
    if (isComment(lines.line)) continue
    if (commented.has(lines.number)) first ??= lines.number
    else live = true
  }
  if (first && live) draft.warn('guessed', `Line ${first} is commented out, but has been read.`)
}

const startOf = (candidate: Candidate): number =>
  'read' in candidate ? candidate.start.number : candidate.span[0]

const isAt = (lines: Lines, place: Lines): boolean =>
  lines.number > place.number || (lines.number === place.number && lines.line === place.line)

const isAtCandidate = (lines: Lines, candidate?: Candidate): boolean =>
  candidate !== undefined &&
  ('read' in candidate ? isAt(lines, candidate.start) : lines.number >= candidate.span[0])
