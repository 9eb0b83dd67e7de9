export { mergeHauls, NO_SOUPS, type Find, type Haul } from './haul'
export { createHunter, type Hunter } from './hunter'
export { searchedSoup, type SoupSource } from './searchedSoup'
export { SEARCH_SYMMETRIES, type SearchSymmetry } from './symmetries'
