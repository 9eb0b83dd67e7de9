import { catalog, landmarks, type CatalogEntry, type CategoryId } from '@engine/catalog'
import { parseCommonPattern, wrapPattern } from '@engine/formats'
import type { LexiconEntry } from '@engine/lexicon'
import type { Pattern, PatternData } from '@engine/pattern'

/** A pattern that the library lists. Its `kind` says what it is more exactly than its category does. */
export type Entry = CatalogEntry & { readonly kind?: string; readonly aliases?: readonly string[] }

/** Several lists as one. A pattern that is in more than one stands once, as the last has it. */
export const merged = (...sources: (readonly Entry[])[]): Entry[] => [
  ...new Map(sources.flat().map((entry) => [entry.id, entry])).values(),
]

export const ENTRIES = merged(catalog, landmarks)

/** The category of each kind of the Lexicon's entries, and what to call one. */
const KINDS: Record<LexiconEntry['kind'], [category: CategoryId, noun: string]> = {
  'still-life': ['stable', 'A still life'],
  oscillator: ['periodic', 'An oscillator'],
  spaceship: ['glider', 'A spaceship'],
  gun: ['other', 'A gun'],
  puffer: ['puffer', 'A puffer'],
  unknown: ['other', 'A pattern'],
}

/** The Lexicon's sentences are not ours to show, so its facts make a description. */
function fromLexicon(entry: LexiconEntry): Entry {
  const { kind, name, example, discoverer, year, aliases = [] } = entry
  const [category, noun] = KINDS[kind]
  const found = [discoverer && `by ${discoverer}`, year && `in ${year}`].filter(Boolean).join(' ')
  const others = aliases.filter((alias) => alias !== name).join(', ')
  const sentences = [
    example ? 'The Life Lexicon’s illustration of this term.' : `${noun} from the Life Lexicon.`,
    found && `Found ${found}.`,
    others && `Also called ${others}.`,
  ]
  return { ...entry, category, description: sentences.filter(Boolean).join(' ') }
}

/** The built-in patterns, which gain their other names, and then the rest of the Lexicon. */
export function withLexicon(lexicon: readonly LexiconEntry[]): Entry[] {
  const aliases = new Map(lexicon.map(({ id, aliases }) => [id, aliases]))
  const builtIn = ENTRIES.map((entry) => ({ ...entry, aliases: aliases.get(entry.id) }))
  return merged(builtIn, lexicon.map(fromLexicon), builtIn)
}

export const isLandmark = (entry: Entry): boolean => landmarks.some(({ id }) => id === entry.id)

/** Every entry is clean RLE. The full reader would bring every format and family of rules into the page. */
export const patternOf = ({ rle, discoverer }: Entry, name: string, description: string): Pattern =>
  wrapPattern({
    ...(parseCommonPattern(rle) as PatternData),
    name,
    author: discoverer,
    comments: [description],
  })
