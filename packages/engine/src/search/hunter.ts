import { censusData } from '../analysis/censusData'
import { using } from '../analysis/settle/lab'
import { settle } from '../analysis/settle/settle'
import { LifeError } from '../errors'
import { checkInteger } from '../limits'
import type { PatternData } from '../pattern/pattern'
import { stage, type Work } from '../pattern/work'
import { createDirectStepper } from '../steppers/createDirectStepper'
import { Simulation } from '../steppers/simulation'
import { mergeAll, NO_SOUPS, type Haul } from './haul'
import { soupsOf, type SoupSource } from './searchedSoup'

const LIMITS = { generations: 100_000, cells: 100_000 }
/** Merging sorts every kind of object, so it is done for many soups at once. */
const SOUPS_PER_MERGE = 256

/** Searches the soups of one source. */
export interface Hunter {
  /** The haul of `count` soups, from the one numbered `first`. It yields between soups, and within a long one. */
  haul(first: number, count: number): Work<Haul>
}

export function createHunter(source: SoupSource): Hunter {
  const soupAt = soupsOf(source)
  return {
    *haul(first, count) {
      checkInteger('first', first, 0, Number.MAX_SAFE_INTEGER)
      checkInteger('count', count, 0, Number.MAX_SAFE_INTEGER - first)
      let hauls: Haul[] = []
      for (let done = 0; done < count; done++) {
        const soup = first + done
        hauls.push(yield* stage(haulOf(soup, soupAt(soup)), done / count, done / count))
        if (hauls.length > SOUPS_PER_MERGE) hauls = [mergeAll(hauls)]
      }
      return mergeAll(hauls)
    },
  }
}

function* haulOf(soup: number, start: PatternData): Work<Haul> {
  const unsettled = { ...NO_SOUPS, soups: 1, unsettled: [soup], unsettledCount: 1 }
  const run = new Simulation(start, createDirectStepper)
  try {
    const settled = yield* settle(run, LIMITS, createDirectStepper)
    if (!settled) return unsettled
    const ash = using(settled.replay, (replay) => replay.snapshot())
    const objects = []
    for (const { apgcode, ...entry } of yield* censusData(ash)) {
      if (!apgcode) return unsettled
      objects.push({ apgcode, ...entry, samples: [soup] })
    }
    return { ...NO_SOUPS, soups: 1, objects, longest: [{ soup, generations: ash.generation }] }
  } catch (error) {
    if (error instanceof LifeError && error.code === 'limit') return unsettled
    throw error
  } finally {
    run.dispose()
  }
}
