import { LIFE_MARK } from '../read/life'
import { MACROCELL_MARK } from '../read/macrocell'
import { MCELL_MARK } from '../read/mcell'
import { HEADER, HIDDEN_HEADER } from '../read/rleCells'
import { MAX_HEADER_LENGTH } from '../read/rle'

const MARK = /#life\s*1\.0[56]|#mcell|\[M2\]/i
const PICTURE_ROW = /^[.O*oX]+$/

/** MCell's #L lines are data. */
export const isComment = (line: string): boolean => /^\s*(!|#(?!L\s))/.test(line)

/**
 * Parts a line that holds several: prose before a pattern, or a header with its data. Comments
 * may hold anything, so they are split only if `joined` says so, or they begin with a format's mark.
 */
export function splitJoined(line: string, joined: boolean): string[] {
  if (!/[\s$#[=]/.test(line)) return [line]
  const mark = line.search(MARK)
  const searched = joined || !isComment(line)
  if (mark >= 0 && (searched || !line.slice(0, mark).trim())) {
    return solid([line.slice(0, mark), ...splitMarked(line.slice(mark))])
  }
  if (!searched) return [line]
  if (HIDDEN_HEADER.test(line) && !/^\s*!/.test(line)) {
    const parts = line.split(new RegExp(`(?=${HIDDEN_HEADER.source})`, 'i'))
    return solid(
      parts.flatMap((part) => (HEADER.test(part) ? splitHeader(part) : splitAtHashes(part))),
    )
  }
  const data = /(?<=[\s"'“‘(:*_])[\dbo]*\$[\dbo$]*(?:!|\s*$)/.exec(line)
  const before = line.slice(0, data?.index)
  if (data?.[0].includes('o') && /[^\d\sbo$]/.test(before)) {
    return solid([...splitAtHashes(before), line.slice(data.index)])
  }
  return joined ? splitPicture(line) : [line]
}

const solid = (pieces: string[]): string[] => pieces.filter((piece) => piece.trim())

const splitAtHashes = (text: string): string[] => text.split(/(?<=[\s"'])(?=#[A-Za-z])/)

/** Cuts a text's words where those that pass a test begin and run to its end. */
function peel(text: string, passes: (word: string) => boolean): [head: string, words: string[]] {
  const words = text.trim().split(/\s+/)
  const start = words.findLastIndex((word) => !passes(word)) + 1
  return [words.slice(0, start).join(' '), words.slice(start)]
}

/** Parts a header from the data after it. A rule may have spaces of its own: "B3 / S23". */
function splitHeader(text: string): string[] {
  const head = text.slice(0, MAX_HEADER_LENGTH)
  // Digits and dots alone, as in "Life 1.05", are still the rule.
  const data =
    /(?<=[^\s=/:&]\s+)(?![\d.]+(?!\S))(?:#|[\dbo.A-Xp-z]*[$!]|[\dbo.A-X]*[oA.][\dbo.A-X]*(?=\s|$))/g
  for (const { index } of head.matchAll(data)) {
    if (/y\s*=\s*\d/i.test(head.slice(0, index))) {
      return [text.slice(0, index), ...splitAtHashes(text.slice(index))]
    }
  }
  return [text]
}

/** Parts a whole file of Life 1.05, Life 1.06, MCell or macrocell. */
function splitMarked(text: string): string[] {
  const pieces = splitAtHashes(text)
  if (MCELL_MARK.test(text)) return pieces
  if (MACROCELL_MARK.test(text)) {
    const last = pieces.pop() as string
    const start = last.search(/(?<=\s)(?:[.*]*\$|1 \d+ \d+ \d+ \d+)/)
    if (start < 0) return [...pieces, last]
    const nodes = last.slice(start).match(/[.*$]+|\d+(?: +\d+){4}|\S.*/g) ?? []
    return [...pieces, last.slice(0, start), ...nodes]
  }
  if (LIFE_MARK.exec(text)?.[1] === '5') {
    return pieces.flatMap((piece) => {
      const [, corner, rows] = /^(#P(?:\s+[+-]?\d+){0,2})\s(.*)/s.exec(piece) ?? []
      return corner ? [corner, ...(rows.match(/[.*]+(?!\S)|\S.*/g) ?? [])] : [piece]
    })
  }
  const [head, numbers] = peel(pieces.pop() as string, (word) => /^[+-]?\d+$/.test(word))
  return [...pieces, head, ...(numbers.join(' ').match(/\S+ \S+|\S+/g) ?? [])]
}

/** Parts plaintext, whose rows have become words. */
function splitPicture(line: string): string[] {
  const [head, rows] = peel(line, (word) => PICTURE_ROW.test(word))
  if (rows.length < 2 || rows.every((row) => row.length === 1)) return [line]
  return solid([...head.split(/(?<=\s)(?=!)/), ...rows])
}
