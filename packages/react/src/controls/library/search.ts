import type { CategoryId } from '@engine/catalog'
import { isLandmark, type Entry } from './entries'

/** What people call the patterns of a category, besides its own name. */
const KINDS: Partial<Record<CategoryId, string>> = {
  stable: 'still life',
  periodic: 'oscillator',
  glider: 'spaceship ship',
}
const PERIOD = /\b(?:period[\s-]*|p)(\d+)\b/i
const SPEED = /\b(\d*)c\/(\d+)\b/i

/** Plurals count as their singulars. Both sides lose the same endings, so no harm comes of "lens". */
const wordsOf = (text: string): string[] =>
  (
    text
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).map((word) => word.replace(/^lives$/, 'life').replace(/(?<=..)s$/, ''))

/** An entry's words, from the most telling to the least. */
function tiersOf(entry: Entry): string[][] {
  const { id, name, category, kind, description, discoverer, year } = entry
  const named = wordsOf(name)
  const sorted = [
    ...named,
    ...wordsOf(
      [id, category, KINDS[category], kind, isLandmark(entry) ? 'landmark' : ''].join(' '),
    ),
  ]
  return [named, sorted, [...sorted, ...wordsOf([description, discoverer, year].join(' '))]]
}

/** The entries that hold every word of the query, best first. A word that none holds may be the start of one. */
export function search(entries: readonly Entry[], query: string): Entry[] {
  const period = PERIOD.exec(query)?.[1]
  const [, cells, time] = SPEED.exec(query) ?? []
  const hasSpeed = ({ dx = 0, dy = 0, period = 0 }: Entry): boolean =>
    period > 0 &&
    Math.max(Math.abs(dx), Math.abs(dy)) * Number(time) === Number(cells || 1) * period
  const candidates = entries
    .filter((entry) => !period || entry.period === Number(period))
    .filter((entry) => !time || hasSpeed(entry))
    .map((entry) => ({ entry, tiers: tiersOf(entry) }))
  const known = new Set(entries.flatMap((entry) => tiersOf(entry)[2]))
  const holds = (words: string[], wanted: string): boolean =>
    words.some((word) => (known.has(wanted) ? word === wanted : word.startsWith(wanted)))
  const typed = wordsOf(query.replace(PERIOD, ' ').replace(SPEED, ' '))
  // "Die hard" is Diehard.
  const wanted = known.has(typed.join('')) ? [typed.join('')] : typed
  return candidates
    .map(({ entry, tiers }) => ({
      entry,
      rank: tiers.findIndex((words) => wanted.every((word) => holds(words, word))),
    }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry)
}
