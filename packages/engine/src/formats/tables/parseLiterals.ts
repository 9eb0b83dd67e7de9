import { LifeError } from '../../errors'
import { unescaped } from '../paste/unwrap'
import { checkRowCount } from './table'

/** A value in JSON or source code, in any of the usual languages. */
export interface Literal {
  /** A number, word or string, or else what is between brackets. */
  value: string | Literal[]
  /** The key, variable or argument name that it is given to. */
  key?: string
  quoted?: boolean
  /** Whether a line end or a semicolon comes before it. */
  startsRow?: boolean
  line: number
  /** The line of its closing bracket, and where in the text that ends, unless it is missing. */
  lastLine?: number
  end?: number
}

export const itemsOf = ({ value }: Literal): Literal[] => (typeof value === 'string' ? [] : value)

const NUMBER = /-?\d+(?:\.\d*)?(?:[eE][+-]?\d+)?(?=(?:[fLu]|[ui]8)?(?!\w))/
/** Comments, and marks that mean nothing here. A number's suffix, as in 1u8, is one of them. */
const SKIPPED =
  /```|\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))|#.*|^[ \t>]{0,80}(?:- |>|!.*)|\\$|&(?=\[)|\+(?!\d)|(?<=\d\.?)(?:[fLu]|[ui]8)(?!\w)/
const LONG_STRING = /"""[^]*?(?:"""|$(?![^]))|'''[^]*?(?:'''|$(?![^]))|`[^`]*`/
const STRING = /"[^"\r\n]*(?:(?<=\\)"[^"\r\n]*){0,99}"|(?<!\w)'[^'\r\n]*'/
const WORD = /(?:\.(?=[a-z]))?(\w+(?:(?:\.|::)\w+){0,9})!?/
const TOKEN = new RegExp(
  `(${NUMBER.source})|(${SKIPPED.source})|(${LONG_STRING.source}|${STRING.source})|${WORD.source}|\\r\\n?|\\n|[^\\s,]`,
  'gmu',
)

/** This bounds every recursion over the result. */
const MAX_DEPTH = 64

/** The whole text as one list. What is no value is kept as one, to spoil its list. */
export function parseLiterals(text: string): Literal {
  const root: Literal = { value: [], line: 1 }
  const stack = [root]
  let items = itemsOf(root)
  let [line, lists] = [1, 0]
  let key: string | undefined
  let startsRow = false
  /** Where the last word ended, if the last token was one. */
  let wordEnd = -1
  /** A large picture has a few values many times over, so those in one row share an object. */
  const shared = new Map<string, Literal>()

  function add(value: Literal['value'], quoted = false): Literal {
    const isPlain = typeof value === 'string' && value.length < 6 && !key && !startsRow
    let literal = isPlain ? shared.get(value) : undefined
    if (literal?.line !== line || literal.quoted !== quoted) {
      literal = { value, key, quoted, startsRow, line, lastLine: undefined, end: undefined }
      if (isPlain) shared.set(value, literal)
    }
    items.push(literal)
    key = undefined
    startsRow = false
    return literal
  }

  TOKEN.lastIndex = 0
  for (let match; (match = TOKEN.exec(text));) {
    const { 0: token, 1: number, 2: skipped, 3: string, 4: word, index } = match
    if (number) add(number)
    else if (word) add(word.replace(/.*[.:]/, ''))
    else if (string ?? skipped) {
      const literal = string && add(unquote(string), true)
      if (/[\r\n]/.test(token)) line += token.split(/\r\n?|\n/).length - 1
      if (literal && literal.line < line) literal.lastLine = line
    } else if ('\r\n;'.includes(token[0])) {
      startsRow = true
      if (token !== ';') line++
    } else if (token === ':' || token === '=') key = takeName(items) ?? key
    else if ('([{'.includes(token)) {
      if (stack.length > MAX_DEPTH) refuseDepth(line)
      checkRowCount(++lists)
      const type = takeType(items, index === wordEnd, token)
      key ??= type?.key
      const list = add([])
      list.line = type?.line ?? line
      stack.push(list)
      items = itemsOf(list)
    } else if (')]}'.includes(token) && stack.length > 1) {
      // A copy has no room to spare, which in a list of pairs would be most of the memory.
      Object.assign(stack.pop() as Literal, {
        value: items.slice(),
        lastLine: line,
        end: index + 1,
      })
      items = itemsOf(stack[stack.length - 1])
      key = undefined
    } else add(token)
    wordEnd = word ? TOKEN.lastIndex : -1
  }
  for (const literal of stack) literal.lastLine = line
  return root
}

function refuseDepth(line: number): never {
  const message = `Line ${line}: The brackets are nested past the limit of ${MAX_DEPTH}.`
  throw new LifeError('limit', message, line)
}

/** The name before a colon or an equals sign, past the sizes in `grid[3][3] =`. */
function takeName(items: Literal[]): string | undefined {
  const name = items.pop()
  if (!name) return undefined
  if (typeof name.value === 'string')
    return name.key && !name.quoted ? `${name.key} ${name.value}` : name.value
  return name.key ?? '?'
}

/** Takes off the words that only give a list its type, as in `new Point(` and `new int[] {`. */
function takeType(items: Literal[], touchesWord: boolean, bracket: string): Literal | undefined {
  const isWord = (item?: Literal): boolean =>
    typeof item?.value === 'string' && !item.quoted && /^[a-z_]\w+$/i.test(item.value)
  let type: Literal | undefined
  const drop = (): void => {
    const item = items.pop() as Literal
    type = { ...item, key: item.key ?? type?.key }
  }
  while (bracket === '{' && items.at(-1)?.value.length === 0 && !items.at(-1)?.quoted) drop()
  if ((touchesWord || bracket === '{') && isWord(items.at(-1))) drop()
  if (items.at(-1)?.value === 'new') drop()
  return type
}

function unquote(token: string): string {
  const marks = /^("""|''')/.test(token) ? 3 : 1
  const inside = token.slice(marks, -marks)
  return /[\\\r]/.test(inside) ? unescaped(inside.replace(/\r\n?/g, '\n')) : inside
}
