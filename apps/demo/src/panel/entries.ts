import type { Pattern } from 'lifeboard'
import type { CatalogEntry } from 'lifeboard/catalog'
import { parsePattern } from 'lifeboard/life'
import { spell } from '../words'

export const patternOf = (entry: CatalogEntry): Pattern => ({
  ...parsePattern(entry.rle),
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
