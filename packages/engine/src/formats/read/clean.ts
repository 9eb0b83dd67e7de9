import type { CellWriter } from '../../pattern/cellWriter'
import type { PatternData } from '../../pattern/pattern'
import { Draft, MAX_COMMENTS, type ReadContext } from './draft'
import { Lines, type OnProgress } from './lines'
import { readPlaintext } from './plaintext'
import { readRle } from './rle'
import { HEADER, HIDDEN_HEADER } from './rleCells'

/** Reads a text that is one RLE or plaintext pattern and nothing else. Any other may also throw. */
export function readClean(
  text: string,
  onProgress?: OnProgress,
  context?: ReadContext,
  cells?: CellWriter,
): PatternData | undefined {
  const lines = new Lines(text, undefined, onProgress)
  const draft = new Draft(lines, context, cells)
  return lines.blame(() => {
    if (startsRle(lines.fork())) {
      readRle(lines, draft)
      for (; /^#(?!r)/i.test(lines.line); lines.next()) draft.note(lines.line)
    } else if (!readEvenPicture(lines, draft)) return undefined
    return lines.line ? undefined : draft.finish()
  })
}

function startsRle(lines: Lines): boolean {
  let joined = false
  for (let count = 0; lines.line[0] === '#' && count < MAX_COMMENTS; lines.next(), count++) {
    if (/^#(life|mcell)/i.test(lines.line)) return false
    joined ||= HIDDEN_HEADER.test(lines.line)
  }
  const { line } = lines
  return (
    line[0] === '#' ||
    HEADER.test(line) ||
    (!joined && /^(?=.*o)(?=.*[\d$!])[\dbo$]+!?$/.test(line))
  )
}

/** Reads rows that share one indent and one live symbol, and says whether they leave no doubt. */
function readEvenPicture(lines: Lines, draft: Draft): boolean {
  let margin: number | undefined
  let symbol: string | undefined
  let [rows, blankLines] = [0, 0]
  readPlaintext(lines, draft, ({ line, indent, blanks }) => {
    if (!/^([.O]+|[.*]+)$/.test(line) || indent !== (margin ??= indent)) return undefined
    if (rows++ > 0 && blanks === 1) blankLines++
    const own = /[O*]/.exec(line)?.[0]
    return !own || own === (symbol ??= own) ? line : undefined
  })
  const doubleSpaced = rows > 2 && blankLines === rows - 1
  return symbol !== undefined && !doubleSpaced
}
