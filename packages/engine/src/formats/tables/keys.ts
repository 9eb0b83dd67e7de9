import type { Facts } from '../paste/facts'
import { quote } from '../read/lines'
import { itemsOf, type Literal } from './parseLiterals'

const ABOUT_KEY = /^(rules?|meta(data)?|info|settings|config|options|size|board|grid)$/i

/** Takes the name, rule and so on from an object's keys, but for those on the `path` to the table. */
export function takeKeys(holder: Literal, path: Literal[], facts: Facts): void {
  const { draft } = facts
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
    if (ABOUT_KEY.test(key) && itemsOf(item)[0]?.key) takeKeys(item, path, facts)
    else if (!textsOf(item).every((text) => facts.take(key, text, item.line))) ignored.push(key)
  }
  if (ignored.length > 0)
    draft.warn('text-ignored', `Ignored ${quote(ignored.join(', '))} beside the cells.`)
}

const textsOf = ({ value }: Literal): string[] =>
  typeof value === 'string' ? [value] : value.flatMap(textsOf)
