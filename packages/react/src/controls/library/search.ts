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

/** What an entry is found by. */
interface Terms {
  /** Each of its names, with no spaces, since "Die hard" is Diehard. */
  names: string[]
  /** Its words, from the most telling to the least. */
  tiers: string[][]
}

/** Each key that is typed searches the whole Lexicon again. */
const knownTerms = new WeakMap<Entry, Terms>()

function termsOf(entry: Entry): Terms {
  const { name, aliases = [] } = entry
  const terms = knownTerms.get(entry) ?? {
    names: [name, ...aliases].map((each) => wordsOf(each).join('')),
    tiers: tiersOf(entry),
  }
  knownTerms.set(entry, terms)
  return terms
}

function tiersOf(entry: Entry): string[][] {
  const { id, name, aliases = [], category, kind, description, discoverer, year } = entry
  const named = wordsOf([name, ...aliases].join(' '))
  const sorted = [
    ...named,
    ...wordsOf(
      [id, category, KINDS[category], kind, isLandmark(entry) ? 'landmark' : ''].join(' '),
    ),
  ]
  return [named, sorted, [...sorted, ...wordsOf([description, discoverer, year].join(' '))]]
}

/**
 * The entries that have the query for a name, and then those that hold its every word, best first.
 * A word that none holds may be the start of one.
 */
export function search(entries: readonly Entry[], query: string): Entry[] {
  const period = PERIOD.exec(query)?.[1]
  const [, cells, time] = SPEED.exec(query) ?? []
  const hasSpeed = ({ dx = 0, dy = 0, period = 0 }: Entry): boolean =>
    period > 0 &&
    Math.max(Math.abs(dx), Math.abs(dy)) * Number(time) === Number(cells || 1) * period
  const candidates = entries
    .filter((entry) => !period || entry.period === Number(period))
    .filter((entry) => !time || hasSpeed(entry))
    .map((entry) => ({ entry, tiers: termsOf(entry).tiers }))
  const known = new Set(entries.flatMap((entry) => termsOf(entry).tiers[2]))
  const holds = (words: string[], wanted: string): boolean =>
    words.some((word) => (known.has(wanted) ? word === wanted : word.startsWith(wanted)))
  const typed = wordsOf(query.replace(PERIOD, ' ').replace(SPEED, ' '))
  const wanted = known.has(typed.join('')) ? [typed.join('')] : typed
  const whole = wordsOf(query).join('')
  const named = entries.filter((entry) => termsOf(entry).names.includes(whole))
  const holders = candidates
    .map(({ entry, tiers }) => ({
      entry,
      rank: tiers.findIndex((words) => wanted.every((word) => holds(words, word))),
    }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry)
  return [...new Set([...named, ...holders])]
}
