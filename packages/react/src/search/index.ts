export { mergeHauls, searchedSoup } from '@engine/search'
export type { Find, Haul, SearchSymmetry, SoupSource } from '@engine/search'
export { searchSoups, type SearchOptions } from './searchSoups'
