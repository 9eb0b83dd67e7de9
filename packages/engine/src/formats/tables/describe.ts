import { labelledRule } from '../paste/labelledRule'
import { ignoredText } from '../paste/messages'
import { FENCE, unwrapper } from '../paste/unwrap'
import type { Draft } from '../read/draft'
import { Lines, quote } from '../read/lines'
import { itemsOf, type Literal } from './literals'
import type { Table } from './table'
import { ruleOn } from '../read/ruleLine'

const SIZE_KEY = /^(w|h|width|height|rows|cols|columns|size|version|population)$/i
const ABOUT_KEY = /^(rules?|meta(data)?|info|settings|config)$/i

/** Takes one fact about a pattern, and says whether it was understood. */
function describeBy(key: string, value: string, line: number, draft: Draft): boolean {
  if (/^rule(s|_?string)?$/i.test(key)) draft.setRule(value, line)
  else if (/^(name|title)$/i.test(key)) draft.name ??= value
  else if (/^author$/i.test(key)) draft.author ??= value
  else if (/^(description|comments?)$/i.test(key)) draft.comment(value)
  else if (/^generation$/i.test(key) && /^\d+$/.test(value)) draft.setGeneration(value)
  else return SIZE_KEY.test(key)
  return true
}

/** A line that says nothing: a size, empty cells, or the brackets and quotes of source code. */
const EMPTY = /^(\d+\s*[x×]\s*\d+|sep=.|[\s,;"'`()[\]{}]*)$/

/** Takes the comments and labelled lines round a table, and warns of the others. */
export function describeByLines(text: string, [first, last]: Table['lines'], draft: Draft): void {
  let ignored = ''
  for (const lines = new Lines(text, unwrapper(text, false)); lines.line; lines.next()) {
    const { line, number } = lines
    const isComment = /^[#!].*[a-z]{2}|^#r/i.test(line)
    const outside = number < first || number > last
    if (line === FENCE || (!outside && !isComment) || EMPTY.test(line)) continue
    const [, key, value] =
      /^(?:[#!%]|const|let|var)?\s*(\w+)\s*[:=,;\t][\s"']*([^"']*[^"'\s,;])/.exec(
        line.slice(0, 500),
      ) ?? []
    if (key && describeBy(key, value, number, draft)) continue
    const rule = ruleOn(line) ?? labelledRule(line, draft)
    if (rule) draft.setRule(rule, number)
    else if (isComment && line[0] === '#') draft.note(line)
    else if (isComment) draft.comment(line.slice(1))
    else {
      const place = number < first ? 'before' : 'after'
      if (place === ignored) continue
      ignored = place
      draft.warn('text-ignored', ignoredText(place, lines))
    }
  }
}

/** Takes the name, rule and so on from an object's keys, but for those on the `path` to the table. */
export function describeByKeys(holder: Literal, path: Literal[], draft: Draft): void {
  const items = itemsOf(holder).filter((item) => item.key && !path.includes(item))
  const counts = [/^(b|birth|born)$/i, /^(s|surviv\w+)$/i].map((form) =>
    items.find(({ key = '' }) => form.test(key)),
  )
  const [birth, survival] = counts.map((item) => item && textsOf(item).join(''))
  const hasCounts = birth !== undefined && survival !== undefined
  if (hasCounts) draft.setRule(`B${birth}/S${survival}`, holder.line)

  const ignored: string[] = []
  for (const item of items) {
    const { key = '' } = item
    const isAbsent = !item.quoted && /^(null|None|undefined)$/.test(textsOf(item)[0])
    if (isAbsent || key === 'dtype' || (hasCounts && counts.includes(item))) continue
    if (ABOUT_KEY.test(key) && itemsOf(item)[0]?.key) describeByKeys(item, path, draft)
    else if (!textsOf(item).every((text) => describeBy(key, text, item.line, draft)))
      ignored.push(key)
  }
  if (ignored.length > 0)
    draft.warn('text-ignored', `Ignored ${quote(ignored.join(', '))} beside the cells.`)
}

const textsOf = ({ value }: Literal): string[] =>
  typeof value === 'string' ? [value] : value.flatMap(textsOf)
