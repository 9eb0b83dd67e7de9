import type { Board } from 'lifeboard'
import { catalog, categories, type CatalogEntry } from 'lifeboard/catalog'
import { parsePattern, type Pattern } from 'lifeboard/engine'
import { openStopped } from '../shell/acceptPatterns'
import { spell } from '../words'

export const patternOf = (entry: CatalogEntry): Pattern => ({
  ...parsePattern(entry.rle),
  name: entry.name,
  author: entry.discoverer,
  comments: [entry.description],
})

/** Opens a catalogue pattern alone on the infinite plane. */
export async function openEntry(board: Board, id: string): Promise<void> {
  const entry = catalog.find((candidate) => candidate.id === id)
  if (!entry) throw new Error(`The catalogue has no pattern ${id}.`)
  await openStopped(board, patternOf(entry))
  // The others need room to grow or travel.
  if (entry.category === 'stable' || entry.category === 'periodic') board.fit()
}

export const factsOf = ({ width, height, period = 1, lifespan = 1 }: CatalogEntry): string =>
  [
    `${width}×${height}`,
    period > 1 && `period ${period}`,
    lifespan > 1 && `lifespan ${spell(lifespan)}`,
  ]
    .filter(Boolean)
    .join(' · ')

/** The entries that hold every word of the query. Those that hold them in their name come first. */
export function search(query: string): CatalogEntry[] {
  const plain = (text: string): string => text.toLowerCase().replace(/['’]/g, '')
  const words = plain(query).split(/\s+/)
  const holdsAll = (text: string): boolean => words.every((word) => plain(text).includes(word))
  const byName = catalog.filter(({ name }) => holdsAll(name))
  const byAnything = catalog.filter((entry) => {
    const { id, name, description, discoverer = '' } = entry
    const kind = categories.find((category) => category.id === entry.category)
    return holdsAll([id, name, description, discoverer, kind?.name, kind?.description].join(' '))
  })
  return [...new Set([...byName, ...byAnything])]
}
