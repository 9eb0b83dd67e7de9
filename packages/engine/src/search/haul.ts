import { lesser } from '../analysis/apgcode'

/** One kind of object that a search found. */
export interface Find {
  /** The canonical apgcode. */
  readonly apgcode: string
  /** Its name in the catalogue or the Lexicon, if it runs as it does in Life. */
  readonly name?: string
  /** How many there were. */
  readonly count: number
  /** The first ten soups that made one. */
  readonly samples: readonly number[]
}

/** What some soups came to. */
export interface Haul {
  /** How many soups were searched, whether or not they settled. */
  readonly soups: number
  /** What the settled soups left, commonest first. Past 100,000 kinds, the longest apgcodes are left out. */
  readonly objects: readonly Find[]
  /** The ten soups that took longest to settle, longest first. */
  readonly longest: readonly { readonly soup: number; readonly generations: number }[]
  /** The first 1,000 soups that did not settle. None of their objects is counted. */
  readonly unsettled: readonly number[]
  /** How many soups did not settle. */
  readonly unsettledCount: number
}

/** Each list keeps its first entries in an order that no other soup can change, so merging is exact. */
export const MOST = { kinds: 100_000, samples: 10, longest: 10, unsettled: 1000 }

export const NO_SOUPS: Haul = {
  soups: 0,
  objects: [],
  longest: [],
  unsettled: [],
  unsettledCount: 0,
}

/** The haul of two sets of soups that have none in common. Neither order nor grouping matters. */
export function mergeHauls(a: Haul, b: Haul): Haul {
  return {
    soups: a.soups + b.soups,
    objects: mergeFinds([...a.objects, ...b.objects]),
    longest: [...a.longest, ...b.longest]
      .sort((a, b) => b.generations - a.generations || a.soup - b.soup)
      .slice(0, MOST.longest),
    unsettled: lowest([...a.unsettled, ...b.unsettled], MOST.unsettled),
    unsettledCount: a.unsettledCount + b.unsettledCount,
  }
}

function mergeFinds(finds: Find[]): Find[] {
  const kinds = new Map<string, Find & { count: number; samples: number[] }>()
  for (const find of finds) {
    let kind = kinds.get(find.apgcode)
    if (!kind) kinds.set(find.apgcode, (kind = { ...find, count: 0, samples: [] }))
    kind.count += find.count
    kind.samples.push(...find.samples)
  }
  return [...kinds.values()]
    .sort((a, b) => (lesser(a.apgcode, b.apgcode) === a.apgcode ? -1 : 1))
    .slice(0, MOST.kinds)
    .sort((a, b) => b.count - a.count)
    .map((kind) => ({ ...kind, samples: lowest(kind.samples, MOST.samples) }))
}

const lowest = (soups: number[], most: number): number[] =>
  soups.sort((a, b) => a - b).slice(0, most)
