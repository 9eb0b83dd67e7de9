import type { Haul, SearchSymmetry } from 'lifeboard/search'

/** Each ground has one hunt, so to choose another ground loses nothing. */
export interface Ground {
  /** In its canonical spelling. */
  rule: string
  symmetry: SearchSymmetry
}

/** What storage holds, under a key of version 1. Any change but a new optional field needs a new version. */
export interface Hunt extends Ground {
  seed: string
  /** The haul of the seed's first soups, with none left out. */
  haul: Haul
}

export const newHunt = ({ rule, symmetry }: Ground): Hunt => ({
  rule,
  symmetry,
  seed: `lifeboard_${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}_`,
  haul: { soups: 0, objects: [], longest: [], unsettled: [], unsettledCount: 0 },
})

export const nameOfGround = ({ rule, symmetry }: Ground): string => `${rule} ${symmetry}`
