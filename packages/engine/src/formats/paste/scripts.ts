import type { LifeWarning } from '../../errors'
import type { PatternData } from '../../pattern/pattern'
import type { Draft } from '../read/draft'
import { decodeEntities, hasHtml } from './unwrap'

/** A LifeViewer script's brackets are words of their own: `[[44P49]]` is a wiki link. */
const OPEN = /\[\[(?!\S)/
/** An array of rows may begin with the same brackets. */
const ARRAY = /^\[\[\s+([-\d[]|(true|false)\b|(["']).?\3,)/i
/** It ends with a word that ends in a quotation mark, or is cut off by a header. */
const QUOTATION = /(?<!\S)"[^]*?(?:"(?![^\s<&])|(?=^x\s*=\s*\d)|$(?![^]))/gm

/** Where each script begins and ends. One that runs into another, or into a header, is none. */
function* scriptsIn(text: string): Generator<[start: number, end: number]> {
  const outside = new RegExp(OPEN, 'g')
  const inside = new RegExp(
    `${QUOTATION.source}|(?<!\\S)\\]\\]|${OPEN.source}|^x\\s*=\\s*\\d`,
    'gm',
  )
  for (let open; (open = outside.exec(text));) {
    inside.lastIndex = outside.lastIndex
    let mark = inside.exec(text)
    while (mark?.[0][0] === '"') mark = inside.exec(text)
    if (!mark) return
    outside.lastIndex = mark.index
    if (mark[0] === ']]') yield [open.index, inside.lastIndex]
  }
}

/** A character that Unicode keeps for a program's own use. */
const SHIELD = '\ufdd0'

/**
 * Keeps scripts from being taken for cells, prose or a wrapping. Each line of one becomes a comment,
 * and the words of its labels are put aside until `restore` is called.
 */
export function shieldScripts(original: string): {
  text: string
  restore(pattern: PatternData): PatternData
} {
  const labels: string[] = []
  const putAside = (quotation: string): string =>
    quotation.replace(
      /^("|[ \t>]*(?:#[CD]?|!)? ?)(.+?)("?)$/gim,
      (_, start: string, words: string, end: string) =>
        `${start}${SHIELD}${labels.push(words) - 1}${SHIELD}${end}`,
    )
  const mark =
    /^[ \t>]*!/m.test(original.slice(0, 200)) && !/^x\s*=/im.test(original) ? '! ' : '#D '
  let [text, done] = ['', 0]
  for (const [start, end] of scriptsIn(original)) {
    const script = original.slice(start, end)
    if (ARRAY.test(script)) continue
    const before = /.*$/.exec(original.slice(Math.max(0, start - 500), start))?.[0] ?? ''
    // A vertical tab ends a line without changing the numbers of those after it.
    const opening = /^[\s>]*$/.test(before)
      ? mark
      : /#|(^|[>\]"]|\\n) ?!/.test(before.trim())
        ? ''
        : `\v${mark}`
    const lines = script
      .replace(QUOTATION, putAside)
      .replace(/[\r\n][ \t>]*(?=[^\s>#!])/g, `$&${mark}`)
    text += original.slice(done, start) + opening + lines
    done = end
  }
  text += original.slice(done)

  function restore(pattern: PatternData): PatternData {
    if (labels.length === 0) return pattern
    const words = hasHtml(text) ? labels.map(decodeEntities) : labels
    const whole = (line: string): string =>
      line.replace(/\ufdd0(\d+)\ufdd0/g, (shield, at: string) => words[+at] ?? shield)
    const { name, author, comments } = pattern
    return {
      ...pattern,
      ...(name && { name: whole(name) }),
      ...(author && { author: whole(author) }),
      comments: comments.map(whole),
    }
  }
  return { text, restore }
}

/** Gives a function that takes lines in turn, keeps those of scripts, and says which hold nothing else. */
export function keepScript(draft: Draft): (line: string) => boolean {
  let open = false
  return (line) => {
    const isComment = /^[#!]/.test(line)
    if (!(open && isComment) && !OPEN.test(line)) return false
    if (ARRAY.test(line.slice(line.search(OPEN)))) return false
    draft.comment(line.replace(/^(#[CD]?|!)/i, ''))
    open =
      line
        .replace(QUOTATION, '')
        .match(/\[\[(?!\S)|(?<!\S)\]\]/g)
        ?.at(-1) !== ']]'
    return isComment
  }
}

/** The warning for a pattern whose script adds cells, which only a board does. */
export function scriptWarnings(comments: readonly string[]): LifeWarning[] {
  const text = comments.join('\n')
  for (const [start, end] of scriptsIn(text)) {
    if (!/\sPASTE\s/.test(text.slice(start, end).replace(QUOTATION, ''))) continue
    const message = "The pattern's LifeViewer script adds cells, which are missing here."
    return [{ code: 'script-adds-cells', message }]
  }
  return []
}
