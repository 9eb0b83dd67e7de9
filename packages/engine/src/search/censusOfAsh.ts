import { censusData, type CensusEntry } from '../analysis/censusData'
import type { Ash } from '../analysis/settle/ash'
import { treeOf } from '../pattern/cellWriter'
import type { PatternInfo } from '../pattern/pattern'
import type { Cell } from '../pattern/tree'
import type { Work } from '../pattern/work'

export type Counted = CensusEntry & { readonly apgcode: string }

/** Pieces of one shape share their phases, for as long as settling remembers that shape. */
const known = new WeakMap<readonly Cell[][], CensusEntry[]>()

/**
 * The censuses of an ash's pieces and its rest, one after another, or null if any has cells without an apgcode.
 * Settling has proved that these leave each other alone, so each shape needs a census only once.
 */
export function* censusOfAsh({ pieces, rest }: Ash, info: PatternInfo): Work<Counted[] | null> {
  const entries = rest ? yield* censusData({ ...info, tree: rest.tree }) : []
  for (const { phases } of pieces) {
    let census = known.get(phases)
    if (!census)
      known.set(phases, (census = yield* censusData({ ...info, tree: treeOf(phases[0]) })))
    for (const entry of census) entries.push(entry)
  }
  return entries.every((entry): entry is Counted => entry.apgcode !== null) ? entries : null
}
