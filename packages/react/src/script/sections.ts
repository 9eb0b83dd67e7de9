/** The part of a text from `[[` to `]]`. */
export interface Section {
  start: number
  /** Absent if it is never closed. */
  end?: number
  /** A quotation is one word, with its quotation marks. */
  words: string[]
}

/** The brackets are words of their own: `[[44P49]]` is a wiki link. */
export function* sectionsOf(text: string): Generator<Section> {
  if (!text.includes('[[')) return
  let section: Section | undefined
  let quoting = false
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    if (!section) section = word === '[[' ? { start: index, words: [] } : undefined
    else if (quoting) {
      section.words[section.words.length - 1] += ` ${word}`
      quoting = !word.endsWith('"')
    } else if (word === ']]') {
      yield { ...section, end: index + word.length }
      section = undefined
    } else if (word !== '[[') {
      section.words.push(word)
      quoting = word[0] === '"' && !isQuotation(word)
    }
  }
  if (section) yield section
}

export const isQuotation = (word: string): boolean =>
  word.length > 1 && word[0] === '"' && word.endsWith('"')

/** How the comment that holds a script's anchor begins. */
export const ANCHOR_PREFIX = 'Lifeboard has placed this script:'

/** The comments that are meant for people. A line that held only script is dropped. */
export function withoutScript(comments: readonly string[]): string[] {
  const text = comments.join('\n')
  const gap = '\0'
  let [kept, done] = ['', 0]
  for (const { start, end } of sectionsOf(text)) {
    if (end) [kept, done] = [kept + text.slice(done, start) + gap, end]
  }
  return (comments.length > 0 ? (kept + text.slice(done)).split('\n') : []).flatMap((line) => {
    if (line.startsWith(ANCHOR_PREFIX)) return []
    if (!line.includes(gap)) return [line]
    const pieces = line.split(gap).map((piece) => piece.trim())
    return pieces.filter(Boolean).join(' ') || []
  })
}
