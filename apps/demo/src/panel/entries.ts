import type { Pattern } from 'lifeboard'
import type { CatalogEntry } from 'lifeboard/catalog'
import { parsePattern } from 'lifeboard/life'

export const patternOf = (entry: CatalogEntry): Pattern => ({
  ...parsePattern(entry.rle),
  name: entry.name,
  author: entry.discoverer,
  comments: [entry.description],
})
