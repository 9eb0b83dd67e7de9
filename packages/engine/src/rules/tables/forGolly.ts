import { definitionIn, sectionsOf, withoutComments } from './lines'
import { DESCRIPTOR, readTable } from './readTable'

/**
 * A rule file that is read here, as Golly needs it. That has bare headings, the three descriptors
 * first and in its own spelling, commas in a table with variables, and no comments among a tree's nodes.
 */
export function forGolly(file: string): string {
  const lines = file.split(/\r\n?|\n/).map((line) => (/^\s*@/.test(line) ? line.trim() : line))
  const [kind, section] = definitionIn(sectionsOf(file))
  lines[section.heading.number - 1] = `@${kind}`
  if (kind === 'TREE') {
    for (const { text, number } of section.lines)
      lines[number - 1] = text.replace(/(?<=.)#.*/, '').trimEnd()
    return lines.join('\n')
  }

  const { states, neighbourhood, symmetryName } = readTable(section)
  const body = [...withoutComments(section)]
  const hasVariables = body.some(({ text }) => /^var\s/i.test(text))
  const respelt = (line: string): string =>
    hasVariables && states <= 10
      ? line.replace(/^\s*\d\d+(?![^\s#]).*/, (row) => [...(/\d+/.exec(row)?.[0] ?? '')].join())
      : line
  const ordered = [
    `n_states:${states}`,
    `neighborhood:${neighbourhood}`,
    `symmetries:${symmetryName}`,
    ...body
      .filter(({ text }) => !DESCRIPTOR.test(text))
      .map(({ number }) => respelt(lines[number - 1]).replace(/^\s*var\s/i, 'var ')),
  ]
  body.forEach(({ number }, at) => (lines[number - 1] = ordered[at] ?? ''))
  return lines.join('\n')
}
