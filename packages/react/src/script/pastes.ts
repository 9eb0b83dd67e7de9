import { MAX_GENERATION } from '@engine/limits'
import { crop, type PatternData } from '@engine/pattern'
import { containsRect, gridRect } from '@engine/topology'
import type { Pastes } from '../runner/driver'
import type { Anchor } from './anchor'
import { shifted } from './clips'
import { pasted } from './pasted'
import { moved, type Paste, type Schedule } from './script'

/** The first of a schedule's generations from this one on, or Infinity. */
function nextOf(schedule: Schedule, from: number): number {
  if (Array.isArray(schedule)) return schedule.find((each) => each >= from) ?? Infinity
  const { first, every, last } = schedule
  const next = first + every * Math.max(0, Math.ceil((from - first) / every))
  return next <= last ? next : Infinity
}

/** How many times a regular paste has been repeated by a generation. */
const repeatsBy = (schedule: Schedule, time: number): number =>
  Array.isArray(schedule) ? 0 : Math.floor((time - schedule.first) / schedule.every)

/** Whether any paste from this generation on has cells past the edge of the board. */
export function reachesPastEdge(
  pastes: Paste[],
  anchor: Anchor,
  { grid, generation }: PatternData,
): boolean {
  const isOutside = ({ tree: { bounds }, delta }: Paste, repeats: number): boolean => {
    const corner = bounds && moved(moved(anchor.cells, bounds), delta, repeats)
    return Boolean(grid && corner && !containsRect(gridRect(grid), { ...bounds, ...corner }))
  }
  return pastes.some((paste) => {
    const next = nextOf(paste.schedule, generation - anchor.generation)
    if (next === Infinity) return false
    const last = Array.isArray(paste.schedule)
      ? next
      : Math.min(paste.schedule.last, MAX_GENERATION)
    return [next, last].some((time) => isOutside(paste, repeatsBy(paste.schedule, time)))
  })
}

/** A script's pastes, in the board's coordinates and generations. */
export function pastesAt(pastes: Paste[], anchor: Anchor): Pastes {
  const schedules = [...new Set(pastes.map(({ schedule }) => schedule))]

  function into(cells: PatternData): PatternData {
    const time = cells.generation - anchor.generation
    const due = new Set(schedules.filter((schedule) => nextOf(schedule, time) === time))
    const clips = pastes
      .filter(({ schedule }) => due.has(schedule))
      .map(({ mode, schedule, delta, ...clip }) => ({
        mode,
        ...shifted(clip, moved(anchor.cells, delta, repeatsBy(schedule, time))),
      }))
    const tree = pasted(cells.tree, clips)
    return { ...cells, tree: cells.grid ? crop(tree, gridRect(cells.grid)) : tree }
  }

  return {
    into,
    after(generation) {
      const from = generation - anchor.generation + 1
      return anchor.generation + Math.min(...schedules.map((each) => nextOf(each, from)))
    },
  }
}
