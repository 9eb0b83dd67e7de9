// Work on soups, for job.ts to time.
import {
  census,
  createUniverse,
  findObjects,
  randomSoup,
  type Pattern,
  type Universe,
} from '@lifeboard/engine'

export interface Soups {
  side: number
  torus?: boolean
  /** How far each soup is run. Its place in the list is its seed. */
  lifespans: number[]
  /** 'search' is the whole of the example in docs/engine.md: making, settling and counting. */
  timed: 'stepping' | 'census' | 'objects' | 'search'
}

export type Timer = (work: () => unknown) => Promise<number>

const AT_ONCE = 100

export function soup(seed: number, side: number, torus = false): Universe {
  const pattern = randomSoup({ width: side, height: side, seed })
  return createUniverse({ pattern, ...(torus && { columns: side, rows: side }) })
}

/** Gives the time, and the cells that are left in all. */
export async function timeSoups(soups: Soups, time: Timer): Promise<[ms: number, cells: number]> {
  const { side, torus, lifespans, timed } = soups
  let [ms, cells] = [0, 0]
  if (timed === 'search') {
    const counts = new Map<string | null, number>()
    ms = await time(() => {
      for (let seed = 0; seed < lifespans.length; seed++) {
        const universe = soup(seed, side)
        if (universe.settle(100_000)) {
          for (const { apgcode, count } of census(universe.toPattern())) {
            counts.set(apgcode, (counts.get(apgcode) ?? 0) + count)
          }
        }
        cells += universe.population
        universe.dispose()
      }
    })
    return [ms, cells]
  }
  const ashes: Pattern[] = []
  for (let first = 0; first < lifespans.length; first += AT_ONCE) {
    const spans = lifespans.slice(first, first + AT_ONCE)
    const universes = spans.map((_, index) => soup(first + index, side, torus))
    const step = (): void => universes.forEach((universe, index) => universe.step(spans[index]))
    if (timed === 'stepping') ms += await time(step)
    else step()
    for (const universe of universes) {
      cells += universe.population
      if (timed !== 'stepping') ashes.push(universe.toPattern())
      universe.dispose()
    }
  }
  if (timed === 'census') ms = await time(() => ashes.forEach((ash) => census(ash)))
  if (timed === 'objects')
    ms = await time(() => ashes.forEach((ash) => findObjects(ash, { generations: 16 })))
  return [ms, cells]
}
