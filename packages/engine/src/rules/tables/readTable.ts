import {
  leadingNumber,
  numberIn,
  quote,
  refuse,
  withoutComments,
  type Line,
  type Section,
} from './lines'
import { NEIGHBOURHOODS, type Symmetry } from './neighbourhoods'

/** An entry of a transition: a variable, or a plain state, which has no name. */
export interface Term {
  readonly name?: string
  /** In the order that they were listed. */
  readonly states: ReadonlySet<number>
}

/** A line of a table. */
export interface Row {
  /** The centre, and then the ring. */
  readonly inputs: readonly Term[]
  readonly output: Term
}

/** What an `@TABLE` section says. Variables and symmetries are left as they were written. */
export interface Table {
  readonly states: number
  readonly neighbourhood: string
  readonly ring: readonly number[]
  readonly symmetry: Symmetry
  readonly symmetryName: string
  readonly rows: readonly Row[]
}

export const DESCRIPTOR = /^(n_states|neighborhood|symmetries)\s*[:=]\s*/i
const VARIABLE = /^var\s/i
/** With more states than digits, entries need commas between them. */
const DIGITS = 10

export function readTable(section: Section): Table {
  const lines = [...withoutComments(section)]
  const body = lines.filter(({ text }) => !DESCRIPTOR.test(text))
  const descriptors = readDescriptors(lines, body[0] ?? section.heading)
  const { states, neighbourhood, ring } = descriptors
  const literals: Term[] = Array.from({ length: states }, (_, state) => ({
    states: new Set([state]),
  }))
  const variables = new Map<string, Term>()

  function termOf(line: Line, word: string): Term {
    const variable = variables.get(word)
    if (variable) return variable
    if (!/^\d/.test(word)) refuse(line, `uses ${quote(word)}, which no "var" above it defines`)
    return literals[numberIn(line, leadingNumber(word), 'a state', 0, states - 1)]
  }

  function define(line: Line): void {
    const [, name, ...words] = line.text.split(/[\s={},]+/).filter(Boolean)
    if (words.length === 0) refuse(line, 'needs a name and some states, as in "var a={1,2}"')
    const parts = [...new Set(words)].map((word) => termOf(line, word).states)
    const union = parts.length === 1 ? parts[0] : new Set(parts.flatMap((part) => [...part]))
    variables.set(name, { name, states: union })
  }

  function readRow(line: Line): Row {
    const wanted = ring.length + 2
    const words = entriesOf(line.text, wanted, states <= DIGITS)
    if (words.length !== wanted) {
      refuse(line, `has ${words.length} entries, where a ${neighbourhood} transition has ${wanted}`)
    }
    const inputs = words.map((word) => termOf(line, word))
    const [output] = inputs.splice(-1)
    if (output.states.size > 1 && !inputs.includes(output)) {
      refuse(line, `ends in ${quote(words[wanted - 1])}, which is not among its inputs`)
    }
    return { inputs, output }
  }

  const rows: Row[] = []
  for (const line of body) {
    if (VARIABLE.test(line.text)) define(line)
    else rows.push(readRow(line))
  }
  return { ...descriptors, rows }
}

/** Words after the last entry are a remark, which Golly allows without a `#`. */
function entriesOf(text: string, wanted: number, mayRunTogether: boolean): string[] {
  const words = text.split(/[\s,]+/).filter(Boolean)
  if (mayRunTogether && /^\d\d+(\s|$)/.test(text)) return [...words[0]]
  const lastIsListed = text.split(',').filter((entry) => entry.trim()).length === wanted
  return lastIsListed ? words.slice(0, wanted) : words
}

/** `start` is the line by which all three must have been given. */
function readDescriptors(lines: Line[], start: Line): Omit<Table, 'rows'> {
  const given = new Map<string, Line>()
  for (const line of lines) {
    const [prefix, written] = DESCRIPTOR.exec(line.text) ?? []
    if (!prefix) continue
    const [key, text] = [written.toLowerCase(), line.text.slice(prefix.length)]
    // Golly would apply the later one to the whole table, and LifeViewer only from there on.
    if ((given.get(key)?.text ?? text) !== text) refuse(line, `changes ${key}, which is set once`)
    given.set(key, { ...line, text })
  }
  const valueOf = (key: string): Line =>
    given.get(key) ?? refuse(start, `begins a table that has no "${key}:" line`)
  function choose<T>(key: string, choices: Readonly<Record<string, T>>): [string, T] {
    const line = valueOf(key)
    return (
      Object.entries(choices).find(([name]) => name.toLowerCase() === line.text.toLowerCase()) ??
      refuse(
        line,
        `has ${quote(line.text)} where one of ${Object.keys(choices).join(', ')} belongs`,
      )
    )
  }
  const count = valueOf('n_states')
  const states = numberIn(count, leadingNumber(count.text), 'a number of states', 2, 256)
  const [neighbourhood, { ring, symmetries }] = choose('neighborhood', NEIGHBOURHOODS)
  const [symmetryName, symmetry] = choose('symmetries', symmetries)
  return { states, neighbourhood, ring, symmetry, symmetryName }
}
