export { lexicon } from './entries'
export type { LexiconEntry } from './types'
