import type { Item } from '../../scripts/reference/item.ts'

/**
 * The items that have every word of a query, with those that are named by it first. An item that
 * matches only through its members keeps just those.
 */
export function search(items: Item[], query: string): Item[] {
  const words = query.toLowerCase().match(/[\p{L}\p{N}-]+/gu) ?? []
  const matches = (...texts: string[]): boolean =>
    words.every((word) => texts.join(' ').toLowerCase().includes(word))
  const rank = ({ name, members }: Item): number =>
    matches(name) ? 0 : members.some((member) => matches(name, member.name)) ? 1 : 2
  return items
    .flatMap((item) => {
      if (matches(item.name)) return item
      const members = item.members.filter(({ name, doc }) => matches(item.name, name, doc))
      return members.length > 0 || matches(item.name, item.doc) ? { ...item, members } : []
    })
    .sort((a, b) => rank(a) - rank(b))
}
