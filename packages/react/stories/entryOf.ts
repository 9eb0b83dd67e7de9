import { catalog, type CatalogEntry } from 'lifeboard/catalog'

export function entryOf(id: string): CatalogEntry {
  const entry = catalog.find((candidate) => candidate.id === id)
  if (!entry) throw new Error(`The catalogue has no pattern called ${id}.`)
  return entry
}
