import { GENERATIONS } from '../analysis/ash/divide'
import { findAsh, type Sighting } from '../analysis/settle/settle'
import { LifeError } from '../errors'
import { checkInteger } from '../limits'
import type { PatternData } from '../pattern/pattern'
import { stage, type Work } from '../pattern/work'
import { createStepper } from '../steppers/createStepper'
import { Simulation } from '../steppers/simulation'
import { censusOfAsh } from './censusOfAsh'
import type { Haul } from './haul'
import { soupsOf, type SoupSource } from './searchedSoup'
import { Tally } from './tally'

/** A period is of use only if a census can find it too. */
const LIMITS = { generations: 100_000, cells: 100_000, longestPeriod: GENERATIONS }

/** Searches the soups of one source. */
export interface Hunter {
  /**
   * The haul of `count` soups, from the one numbered `first`. It yields between soups, and within a long one.
   * If it is to be merged with an `earlier` haul, it may leave out of `longest` the soups that cannot enter that one's.
   */
  haul(first: number, count: number, earlier?: Haul['longest']): Work<Haul>
}

export function createHunter(source: SoupSource): Hunter {
  const soupAt = soupsOf(source)
  return {
    *haul(first, count, earlier = []) {
      checkInteger('first', first, 0, Number.MAX_SAFE_INTEGER)
      checkInteger('count', count, 0, Number.MAX_SAFE_INTEGER - first)
      const tally = new Tally(earlier.map(({ generations }) => generations))
      for (let done = 0; done < count; done++) {
        const soup = first + done
        yield* stage(search(soup, soupAt(soup), tally), done / count, done / count)
      }
      return yield* stage(tally.finish(), 1, 1)
    },
  }
}

function* search(soup: number, start: PatternData, tally: Tally): Work<void> {
  const sighting = yield* unlessTooLarge(ashOf(start))
  const objects = sighting && (yield* unlessTooLarge(censusOfAsh(sighting.ash, start)))
  if (sighting && objects) yield* tally.addSettled(soup, objects, sighting)
  else tally.addUnsettled(soup)
}

function* ashOf(start: PatternData): Work<Sighting | null> {
  const run = new Simulation(start, createStepper)
  try {
    return yield* findAsh(run, LIMITS, createStepper)
  } finally {
    run.dispose()
  }
}

function* unlessTooLarge<T>(work: Work<T>): Work<T | null> {
  try {
    return yield* work
  } catch (error) {
    if (error instanceof LifeError && error.code === 'limit') return null
    throw error
  }
}
