import type { LifeWarning } from '../../errors'
import type { Draft } from '../read/draft'
import type { Lines } from '../read/lines'

/** A LifeViewer script's brackets are words of their own: `[[44P49]]` is a wiki link. */
const OPEN = /\[\[(?=\s|$)/
const BRACKET = /"[^"\r\n]*"|\[\[(?=\s|$)|(?<!\S)\]\]|^x\s*=\s*\d/gim

/** Where each script begins and ends. One that runs into another, or into a header, is none. */
function* scriptsIn(text: string): Generator<[start: number, end: number]> {
  if (!text.includes('[[')) return
  let start = -1
  for (const { 0: mark, index } of text.matchAll(BRACKET)) {
    if (mark === ']]' && start >= 0) yield [start, index + 2]
    if (mark[0] !== '"') start = mark === '[[' ? index : -1
  }
}

/** Makes a comment of each bare line of a script, so that no reader takes it for cells or prose. */
export function commentScripts(text: string): string {
  let [result, done] = ['', 0]
  for (const [start, end] of scriptsIn(text)) {
    const script = text.slice(start, end)
    // An array of rows may begin with the same brackets.
    if (/^\[\[\s+([-\d[]|(true|false)\b)/i.test(script)) continue
    const before = text.slice(done, start)
    const indent = /(?<=^|[\r\n])[ \t>]*$/.exec(before.slice(-80))
    const startsLine = indent && (indent.index > 0 || done === 0)
    const mark = /^[ \t>]*!/m.test(text.slice(0, Math.min(start, 200))) ? '! ' : '#D '
    const marked = script.replace(/([\r\n][ \t>]*)(?=[^\s>#!])/g, `$1${mark}`)
    result += before + (startsLine ? mark : '') + marked
    done = end
  }
  return result + text.slice(done)
}

/** Keeps the lines of scripts among some that are passed over. It gives the first of the others. */
export function keepScripts(lines: Lines, goesOn: () => boolean, draft: Draft): Lines | undefined {
  let other: Lines | undefined
  for (let open = false; goesOn(); lines.next()) {
    const { line } = lines
    const isComment = /^[#!]/.test(line)
    const last = line
      .replace(/"[^"]*"/g, '')
      .match(/\[\[(?!\S)|(?<!\S)\]\]/g)
      ?.at(-1)
    if ((open && isComment) || OPEN.test(line)) {
      draft.comment(line.replace(/^(#[CD]?|!)/i, ''))
      open = last !== ']]'
      if (isComment) continue
    }
    if (!line.startsWith('```')) other ??= lines.fork()
  }
  return other
}

/** The warning for a pattern whose script adds cells, which only a board does. */
export function scriptWarnings(comments: readonly string[]): LifeWarning[] {
  const text = comments.join('\n')
  for (const [start, end] of scriptsIn(text)) {
    if (!/\sPASTE\s/.test(text.slice(start, end).replace(/"[^"]*"/g, ''))) continue
    const message = "The pattern's LifeViewer script adds cells, which are missing here."
    return [{ code: 'script-adds-cells', message }]
  }
  return []
}
