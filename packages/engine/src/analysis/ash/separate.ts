import type { Cell } from '../../pattern/tree'
import type { Work } from '../../pattern/work'
import type { Rule } from '../../rules/rule'
import type { Grid } from '../../topology/grid'
import { EVER, FIRST, GROUP, LAST, VOID, WINDOW, type Field, type Site } from './field'
import { flownBy, footprintOfFlight, LAP, type Move } from './flight'
import { footprintOf, type Patch } from './footprints'
import { GroupedRun } from './groupedRun'

/** Settled ash stays well inside this, and a boiling soup has merged long before it is spent. */
export const MAX_VISITS = 2 ** 24
const SPARK_REACH = 3
const VISITS_BETWEEN_YIELDS = 4096

/** What some cells do on their own. Away from a board's edges, it serves every copy of them. */
export interface Separation {
  readonly cells: readonly Cell[]
  readonly grid?: Grid
  readonly objects: readonly Cell[][]
  /** For how many generations the objects are known to leave each other alone. */
  readonly generations: number
  /** The places that had a say, counted from the first cell. Cells that keep off them change nothing. */
  readonly footprint: readonly Patch[]
  /** How many sites were visited in each generation. If these stop early, the last `period` repeat. */
  readonly visits: readonly number[]
  readonly period: number
  readonly allVisits: number
}

/**
 * Splits cells into groups that evolve independently for so many generations. So a pulsar's quarters
 * are one object, and a bi-block two.
 */
export function* separate(
  cells: readonly Cell[],
  rule: Rule,
  grid: Grid | undefined,
  generations: number,
  mostVisits = MAX_VISITS,
): Work<Separation> {
  const run = new GroupedRun(cells, rule, grid)
  const visits: number[] = []
  let allVisits = 0
  let yieldAt = VISITS_BETWEEN_YIELDS
  let move: Move | undefined
  while (!run.period && run.generation < generations && allVisits < mostVisits) {
    if (run.generation > 0 && !run.makeRoom()) break
    const sites = run.affectedSites()
    const changing: Site[] = []
    for (let from = 0; from < sites.length; from += VISITS_BETWEEN_YIELDS) {
      const some = sites.slice(from, from + VISITS_BETWEEN_YIELDS)
      changing.push(...run.decide(some))
      if ((allVisits += some.length) < yieldAt) continue
      yieldAt += VISITS_BETWEEN_YIELDS
      yield Math.min(1, Math.max(run.generation / generations, allVisits / mostVisits))
    }
    run.advance(changing)
    visits.push(sites.length)
    // The first generation visits every cell, so the one after the lap is the first that repeats.
    if (move) break
    if (run.generation === LAP && !grid) move = flownBy(run, cells)
  }
  adoptSparks(run, keepFinalSites(run))
  run.standoffs.resolve()
  const footprint = move
    ? footprintOfFlight(run, move, generations)
    : footprintOf(run.field, run.field.placeOf(run.origins[0]))
  return {
    cells,
    grid,
    objects: run.groups.sort(cells),
    generations: run.period || move ? generations : run.generation,
    footprint,
    visits,
    period: run.period || (move ? LAP : 0),
    allVisits,
  }
}

/**
 * What is still there at the end has a say for ever, though it may have had no visit for long. Returns
 * the groups that survive.
 */
function keepFinalSites({ field, groups, generation, period }: GroupedRun): Set<number> {
  const survivors = new Set<number>()
  const { records } = field
  field.forEachSite((site) => {
    if (records[site + WINDOW] || records[site + LAST] >= generation - period)
      records[site + LAST] = EVER
    if (field.isAlive(site)) survivors.add(groups.find(records[site + GROUP]))
  })
  return survivors
}

/** A spark dies untouched, and yet belongs to the object that remakes it, or else is beside it. */
function adoptSparks({ origins, field, groups }: GroupedRun, survivors: Set<number>): void {
  const survives = (group: number): boolean => survivors.has(groups.find(group))
  if (origins.every((_, group) => survives(group))) return
  const sparks = origins.flatMap((site, group) => (survives(group) ? [] : { group, area: [site] }))
  const startingGroups = new Map(origins.map((site, group) => [site, group]))
  for (let reach = 0; reach <= SPARK_REACH; reach++) {
    for (const spark of sparks) {
      if (reach > 0 && field.isFull) return
      if (reach > 0) spark.area = neighboursOf(spark.area, field)
      for (const site of spark.area) {
        field.records[site + FIRST] = 0
        field.records[site + LAST] = EVER
        const owner = reach === 0 ? field.records[site + GROUP] : startingGroups.get(site)
        if (owner === undefined || survives(spark.group) || !survives(owner)) continue
        groups.merge(spark.group, owner)
      }
    }
  }
}

function neighboursOf(area: Site[], field: Field): Site[] {
  const neighbours = new Set<Site>()
  for (const site of area) {
    field.link(site)
    for (let at = 0; at <= 8; at++) neighbours.add(field.records[site + at])
  }
  neighbours.delete(VOID)
  return [...neighbours]
}
