import type { Pattern } from 'lifeboard'
import type { CatalogEntry } from 'lifeboard/catalog'
import { readText } from '../readText'
import { spell } from '../words'

export const patternOf = async (entry: CatalogEntry): Promise<Pattern> => ({
  ...(await readText(entry.rle)),
  name: entry.name,
  author: entry.discoverer,
  comments: [entry.description],
})

export const factsOf = ({ width, height, period = 1, lifespan = 1 }: CatalogEntry): string =>
  [
    `${width}×${height}`,
    period > 1 && `period ${period}`,
    lifespan > 1 && `lifespan ${spell(lifespan)}`,
  ]
    .filter(Boolean)
    .join(' · ')
