import { spell } from '../../../limits'
import type { Draft } from '../../read/draft'
import { damaged, quote, type Lines } from '../../read/lines'
import { checkTextSize } from '../../textSize'
import { Evidence, type PatternReader } from '../candidate'

/** A plain PBM, PGM or PPM image. Its header says where rows end, whatever its lines do. */
export const netpbm: PatternReader = {
  atLine(lines) {
    if (!/^P[1-3](\s|$)/.test(lines.line)) return undefined
    const [, width, height, first] = wordsFrom(lines.fork())
    const isImage = [width, height, first].every((word) => /^\d+$/.test(word ?? ''))
    return isImage ? { evidence: Evidence.SIGNED, read } : undefined
  },
}

/** The words from the cursor on, without comments. The cursor stays on the latest word's line. */
function* wordsFrom(lines: Lines, draft?: Draft): Generator<string, undefined> {
  for (; lines.line; lines.next()) {
    if (lines.line[0] === '#') draft?.note(lines.line)
    else for (const [word] of lines.line.replace(/#.*/, '').matchAll(/\S+/g)) yield word
  }
}

function read(lines: Lines, draft: Draft): void {
  const words = wordsFrom(lines, draft)
  const kind = words.next().value
  const [width, height] = [0, 1].map(() => Number(words.next().value))
  const white = kind === 'P1' ? 1 : Number(words.next().value)
  const size = `${spell(width)}×${spell(height)}`
  /** What is left of a word. PBM needs no spaces between its bits. */
  let rest = ''
  function sample(): number {
    rest ||= words.next().value ?? damaged(`The image ends before it fills its size of ${size}.`)
    const word = kind === 'P1' ? rest[0] : rest
    rest = rest.slice(word.length)
    if (Number(word) >= 0 && Number(word) <= white) return Number(word)
    return damaged(`${quote(word)} is not a pixel, which is a number from 0 to ${white}.`)
  }

  const isDark = darkness(width * height, kind === 'P3', white, sample)
  // In PBM, 1 is ink. Otherwise the figure is dark, unless it is plainly light on a dark ground.
  const light = isDark.reduce((count, dark) => count + 1 - dark, 0)
  const live = kind === 'P1' || (light > 0 && light < isDark.length / 3) ? 0 : 1
  if (kind !== 'P1')
    draft.warn('guessed', `Each ${live ? 'dark' : 'light'} pixel is read as a live cell.`)
  const [left, top] = draft.corner
  isDark.forEach((dark, at) => {
    if (dark === live) draft.cells.run(left + (at % width), top + Math.floor(at / width), 1)
  })
  draft.frame = { x: 0, y: 0, width, height }
  if (rest || /^\d+$/.test(words.next().value ?? ''))
    damaged(`The image has more pixels than its size of ${size}.`)
}

/** For each pixel, 1 if its value is under half of `white`. */
function darkness(
  count: number,
  coloured: boolean,
  white: number,
  sample: () => number,
): Uint8Array {
  checkTextSize(count)
  return new Uint8Array(count).map(() => {
    const value = coloured ? 0.3 * sample() + 0.59 * sample() + 0.11 * sample() : sample()
    return Number(value < white / 2)
  })
}

/** One space ends a header. PBM's has no value for white. */
const RAW_HEADER = /^P(?:4\s+\d+|[56]\s+\d+\s+\d+)\s+\d+\s/

/** A raw PBM, PGM or PPM image as the text of a plain one, in black and white. */
export function plainNetpbm(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 4096))
  const uncommented = head.replace(/#.*/g, (comment) => ' '.repeat(comment.length))
  const header = RAW_HEADER.exec(uncommented)?.[0]
  if (!header) return undefined
  const [kind, width, height, white = 1] = header.slice(1).trim().split(/\s+/).map(Number)
  const data = bytes.subarray(header.length)
  let at = 0
  const byte = (index: number): number => data[index] ?? damaged('The image is cut short.')
  // Each row of bits begins a new byte, and a sample above 255 takes two.
  function bit(): number {
    const [x, y] = [at % width, Math.floor(at++ / width)]
    return (byte(y * Math.ceil(width / 8) + (x >> 3)) >> (7 - (x & 7))) & 1
  }
  const level = (): number => (white > 255 ? 256 * byte(at++) : 0) + byte(at++)
  const isDark = darkness(width * height, kind === 6, white, kind === 4 ? bit : level)
  const text = new Uint8Array(2 * isDark.length).fill(32)
  isDark.forEach((dark, pixel) => (text[2 * pixel] = dark ? 48 : 49))
  const start = kind === 4 ? `P1 ${width} ${height}` : `P2 ${width} ${height} 1`
  return `${start}\n${new TextDecoder().decode(text)}`
}
