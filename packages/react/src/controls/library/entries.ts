import { catalog, landmarks, type CatalogEntry } from '@engine/catalog'
import { parseCommonPattern, wrapPattern } from '@engine/formats'
import type { Pattern, PatternData } from '@engine/pattern'

/** A pattern that the library lists. Its `kind` says what it is more exactly than its category does. */
export type Entry = CatalogEntry & { readonly kind?: string }

/** Several lists as one. A pattern that is in more than one stands once, as the last has it. */
export const merged = (...sources: (readonly Entry[])[]): Entry[] => [
  ...new Map(sources.flat().map((entry) => [entry.id, entry])).values(),
]

export const ENTRIES = merged(catalog, landmarks)

export const isLandmark = (entry: Entry): boolean => landmarks.some(({ id }) => id === entry.id)

/** Every entry is clean RLE. The full reader would bring every format and family of rules into the page. */
export const patternOf = ({ rle, discoverer }: Entry, name: string, description: string): Pattern =>
  wrapPattern({
    ...(parseCommonPattern(rle) as PatternData),
    name,
    author: discoverer,
    comments: [description],
  })
