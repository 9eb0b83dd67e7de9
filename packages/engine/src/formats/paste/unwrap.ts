import { Lines, type Unwrap } from '../read/lines'
import { fieldsOf } from './readers/databaseLine'
import { isComment, splitJoined } from './splitJoined'

/** The line that stands for either end of a code block. No pattern reaches across one. */
export const FENCE = '```'

/** How many lines of prose and comment are searched. */
export const MAX_PROSE_LINES = 200_000

/** Data with nothing to unwrap, which is nearly every line of a large file. */
const PLAIN = /^[\d bo.*$A-Xp-w-]*$/
const NUMBERS = /^[\d\t ,;-]*$/
/** Any wrapping has one of these. */
const WRAPPING = /[^\w\t .,;:=*+()[\]{}-]|\[([a-z]{2}|[biu]\])/i

/** No wrapping is this long, and splitting such a line into pieces could exhaust memory. */
const MAX_WRAPPED_LENGTH = 2 ** 22

/** Padding, terminal colours and zero-width characters. Joiners stay in scripts that need them. */
const INVISIBLE =
  // eslint-disable-next-line no-control-regex
  /[\0\x1a\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|(?<![^\0-\xff])[\u200c-\u200d]+|\x1b\[[\d;]{0,20}m/g
const QUOTE_MARKS = /^(?:\s{0,80}(?:>|&gt;|\/\/|\|)){1,40} ?/
const HTML = /<\/?(?:br|pre|code|p|div|span)\b[^<>]{0,300}>|&#?\w{2,6};/i
const BBCODE = /\[\/?(?:code|quote)\b/i
const LINE_BREAK = /[\n\v\f\x85\u2028\u2029]/
const BLOCK_TAG =
  /<\/?(?:pre|code|blockquote|textarea)\b[^<>]{0,300}>|\[\/?(?:code|quote|pre|spoiler|rle)(?:[= ][^[\]]{0,300})?\]/gi
const LINE_TAG = /<br\b[^<>]{0,300}>|<\/(?:p|div|li|tr|h\d)>/gi
const OTHER_TAG =
  /<[/!]?[a-z][a-z\d]{0,9}(?:\s[^<>]{0,300})?\/?>|\[\/?(?:[biu]|tt|font|size|colou?r|url)(?:=[^[\]]{0,300})?\]/gi

const ENTITIES = new Map(
  Object.entries({
    nbsp: ' ',
    gt: '>',
    lt: '<',
    amp: '&',
    quot: '"',
    apos: "'",
    hellip: '…',
    dollar: '$',
  }),
)

/** A cursor over a text's lines, without their wrapping. */
export const unwrapped = (text: string, joined = false): Lines =>
  new Lines(text, unwrapper(text, joined))

/**
 * Takes off what forums, chats, mail and web pages put round the lines of a text. A comment keeps
 * its own words unless `joined` says that lines have been run together, comments and all.
 */
export function unwrapper(text: string, joined: boolean): Unwrap {
  const marked = joined || hasMarkup(text, HTML, BBCODE)
  return (original) => {
    if (original.length > MAX_WRAPPED_LENGTH) return unwrapHead(original, joined)
    if (NUMBERS.test(original) || (!joined && PLAIN.test(original))) return [original]
    if (!WRAPPING.test(original)) return splitJoined(original, joined)
    let line = original.replace(INVISIBLE, '').replace(QUOTE_MARKS, '')
    if (!marked && isComment(line)) return splitJoined(line, false)
    if (marked) line = withoutMarkup(line)
    if (line === '' && original.includes('<')) return []
    const pieces = line
      .split(LINE_BREAK)
      .flatMap((piece) => (isComment(piece) && !joined ? piece : withoutQuotes(piece).split('\n')))
    if (pieces.length > 1 && !pieces.at(-1)?.trim()) pieces.pop()
    return pieces.flatMap((piece) => unfence(piece.replace(QUOTE_MARKS, ''), joined))
  }
}

/** A huge line can still have a header at its start. */
function unwrapHead(line: string, joined: boolean): string[] {
  const pieces = splitJoined(line.slice(0, 1000).replace(QUOTE_MARKS, ''), joined)
  return [...pieces.slice(0, -1), (pieces.at(-1) ?? '') + line.slice(1000)]
}

/** Whether there are tags or entities outside the comments, which may hold anything. */
function hasMarkup(text: string, ...kinds: RegExp[]): boolean {
  const uncommented = /^(?![ \t>]*[#!](?!doctype)).*[<&[].*/gim
  for (const [line] of text.matchAll(uncommented))
    if (kinds.some((kind) => kind.test(line))) return true
  return false
}

export const hasHtml = (text: string): boolean => hasMarkup(text, HTML)

function withoutMarkup(line: string): string {
  const bare = line
    .replace(BLOCK_TAG, `\n${FENCE}\n`)
    .replace(LINE_TAG, '\n')
    .replace(OTHER_TAG, '')
  return decodeEntities(bare).replace(INVISIBLE, '').replaceAll('\r', '')
}

export const decodeEntities = (text: string): string =>
  text.replace(/&(#x[\da-f]{1,5}|#\d{1,6}|[a-z]{2,6});/gi, (entity, name: string) =>
    name[0] === '#'
      ? String.fromCodePoint(Number(`0${name.slice(1)}`))
      : (ENTITIES.get(name) ?? entity),
  )

/** Opens a string from source code, JSON or a spreadsheet. */
function withoutQuotes(line: string): string {
  const inner = /^\s*(["'])(.*)\1[,;]?$/s.exec(line.trimEnd())?.[2]
  if (!/\\[nu]/.test(line)) return inner ?? line
  return unescaped(inner ?? line.replace(/(?<!\\)"/g, '\n')).replace(INVISIBLE, '')
}

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '', '\n': '' }

/** What the inside of a string in source code stands for. */
export const unescaped = (text: string): string =>
  text.replace(/\\(u[\da-fA-F]{4}|[ntr\n"'/\\])/g, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  )

function unfence(line: string, joined: boolean): string[] {
  // A fence may name a language, but ```OOO is a row.
  if (/^(```+|~~~+) ?((?![\dbox]+$)[a-z][a-z\d+-]*)?$/i.test(line.trim().replace(/\s/, ' ')))
    return [FENCE]
  if (isComment(line) && !joined) return splitJoined(line, false)
  if (fieldsOf(line)) return [line]
  return line
    .replace(/\\([$*!#._[\]-])/g, '$1')
    .replaceAll('…', '...')
    .replaceAll('−', '-')
    .split(/`+/)
    .filter((part, _, parts) => parts.length === 1 || part.trim())
    .flatMap((part) => splitJoined(part, joined))
}
