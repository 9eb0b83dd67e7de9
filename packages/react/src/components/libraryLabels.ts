import type { CatalogEntry, Category } from '@engine/catalog'
import { plural, spell } from '@engine/limits'

/** The words of `<PatternLibrary>`. */
export const LIBRARY_LABELS = {
  librarySearch: 'Search patterns',
  librarySearchHint: 'Name, kind or period',
  libraryShelves: 'Categories',
  libraryAll: 'All',
  libraryLandmarks: 'Landmarks',
  libraryLandmarksDescription: 'Later, larger and stranger finds.',
  libraryName: ({ name }: CatalogEntry): string => name,
  libraryDescription: ({ description }: CatalogEntry | Category): string => description,
  libraryFacts: ({ width, height, period = 1, lifespan = 1 }: CatalogEntry): string =>
    [
      `${width}×${height}`,
      period > 1 && `period ${period}`,
      lifespan > 1 && `lifespan ${spell(lifespan)}`,
    ]
      .filter(Boolean)
      .join(' · '),
  libraryHidden: (shelf: string, count: number): string =>
    `“${shelf}” hides ${plural(count, 'matching pattern')}. Choose All to see every one.`,
  libraryByShape: 'Find selection',
  libraryByShapeHint: 'Select some cells on the board, and look their shape up',
  librarySearching: 'Searching the Life Lexicon…',
  libraryFailed: ({ message }: Error): string =>
    `Only the built-in patterns were searched. ${message}`,
  libraryMore: (count: number): string => `Show all ${spell(count)}`,
  libraryNoMatch: 'No pattern matches.',
  libraryPlace: 'Place',
  libraryPlaceHint: 'Then click the board to place it',
  libraryTooLarge: 'It is larger than this board',
  libraryOpen: 'Open',
  libraryOpenHint: 'Open it alone on the infinite plane',
  /** The accessible name of a pattern's button. */
  libraryAction: (action: string, name: string): string => `${action} ${name}`,
  libraryCredit:
    'Shapes, names, discoverers and years are from the Life Lexicon, release 29, by Stephen Silver, updated by Dave Greene and David Bell (CC BY-SA 3.0).',
}
