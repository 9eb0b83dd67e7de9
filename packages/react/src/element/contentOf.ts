/** Editors and wikis turn the ends of lines into tags, and some keep the ends too. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data
  const text = [...node.childNodes].map(textOf).join('')
  const endsLine = /^(BR|P|DIV)$/.test(node.nodeName)
  return endsLine && !node.nextSibling?.nodeValue?.startsWith('\n') ? `${text}\n` : text
}

/** An element's text, less the indent and the blank lines that only lay out the page's source. */
export function contentOf(element: Element): string | undefined {
  const text = textOf(element)
    .replace(/^\s*\n/, '')
    .trimEnd()
  const indents = text.match(/^[ \t]*(?=\S)/gm)
  const least = indents?.reduce((least, { length }) => Math.min(least, length), Infinity)
  return indents ? text.replace(new RegExp(`^[ \\t]{${least}}`, 'gm'), '') : undefined
}
