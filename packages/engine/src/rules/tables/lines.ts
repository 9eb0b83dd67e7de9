import { LifeError } from '../../errors'

/** A line of a rule file, without the space round it. */
export interface Line {
  readonly text: string
  /** Counted from 1. */
  readonly number: number
}

/** The lines under a heading such as `@TABLE`, less blank ones. */
export interface Section {
  readonly heading: Line
  readonly lines: Line[]
}

const LONGEST_QUOTE = 40

/** Some of a file's own text, cut short enough for a message. */
export const quote = (text: string): string =>
  `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`

export function refuse({ number }: Line, cause: string): never {
  throw new LifeError('bad-rule', `Line ${number} of the rule file ${cause}.`, number)
}

/**
 * The sections by name, in the order of the file. Any line that begins with @ ends one. Of two with
 * one name, the first counts. A heading with words after it may be prose, and so comes last.
 */
export function sectionsOf(file: string): Map<string, Section> {
  const all: Section[] = []
  file.split(/\r\n?|\n/).forEach((raw, index) => {
    const line = { text: raw.trim(), number: index + 1 }
    if (line.text[0] === '@') all.push({ heading: line, lines: [] })
    else if (line.text) all.at(-1)?.lines.push(line)
  })
  const mayBeProse = ({ heading }: Section): number => +/^@(?!RULE)\S*\s+[^\s#]/.test(heading.text)
  const sections = new Map<string, Section>()
  for (const section of all.sort((a, b) => mayBeProse(a) - mayBeProse(b))) {
    const name = section.heading.text.slice(1).split(/\s/, 1)[0]
    if (!sections.has(name)) sections.set(name, section)
  }
  return sections
}

/** The table or the tree, whichever comes first. */
export const definitionIn = (sections: Map<string, Section>): [kind: string, section: Section] =>
  [...sections].find(([kind]) => kind === 'TABLE' || kind === 'TREE') ??
  refuse([...sections.values()][0].heading, 'begins a rule that has neither @TABLE nor @TREE')

/** As in Golly, a number in a table or a descriptor ends with its digits: "2;" is 2. */
export const leadingNumber = (text: string): string => /^\d+/.exec(text)?.[0] ?? text

/** The lines of a table or tree, where `#` begins a comment. */
export function* withoutComments({ lines }: Section): Generator<Line> {
  for (const line of lines) {
    const comment = line.text.indexOf('#')
    if (comment < 0) yield line
    else if (comment > 0) yield { ...line, text: line.text.slice(0, comment).trimEnd() }
  }
}

/** A whole number from `least` to `most`. `what` is how a refusal speaks of it. */
export function numberIn(
  line: Line,
  word: string,
  what: string,
  least: number,
  most: number,
): number {
  if (/^\d+$/.test(word) && +word >= least && +word <= most) return +word
  return refuse(line, `has ${quote(word)} where ${what} from ${least} to ${most} belongs`)
}
