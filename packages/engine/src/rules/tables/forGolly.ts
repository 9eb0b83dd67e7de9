import { definitionIn, sectionsOf, withoutComments, type Line } from './lines'
import { DESCRIPTOR, entriesOf, readTable, VARIABLE } from './readTable'

/**
 * A rule file that is read here, as Golly needs it. That has bare headings, the three descriptors
 * first and in its own spelling, commas in all but a plain run of digits, and no comments among a tree's nodes.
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

  const { states, neighbourhood, ring, symmetryName } = readTable(section)
  const body = [...withoutComments(section)]
  const hasVariables = body.some(({ text }) => VARIABLE.test(text))
  function respelt({ text, number }: Line): string {
    const line = lines[number - 1]
    if (VARIABLE.test(text)) return line.replace(/^\s*var\s/i, 'var ')
    const entries = entriesOf(text, ring.length + 2, states)
    const isListed = text.split(',').length >= entries.length
    const isRun = !hasVariables && text.startsWith(entries.join(''))
    return isListed || isRun ? line : entries.join()
  }
  const ordered = [
    `n_states:${states}`,
    `neighborhood:${neighbourhood}`,
    `symmetries:${symmetryName}`,
    ...body.filter(({ text }) => !DESCRIPTOR.test(text)).map(respelt),
  ]
  body.forEach(({ number }, at) => (lines[number - 1] = ordered[at] ?? ''))
  return lines.join('\n')
}
