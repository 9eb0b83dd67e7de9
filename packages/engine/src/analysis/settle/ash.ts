import { MAX_GENERATION } from '../../limits'
import { treeOf } from '../../pattern/cellWriter'
import { sameCells } from '../../pattern/compare'
import { overlay } from '../../pattern/overlay'
import { cellsOf, type Cell, type CellTree } from '../../pattern/tree'
import type { Stepper } from '../../steppers/stepper'
import { Groups } from '../groups'
import { inReadingOrder } from '../islands'
import { clashes } from './clash'
import { Cycle } from './cycle'
import { encounter, standing, trackOf, type Span, type Track } from './encounters'
import type { Lab } from './lab'
import { asShip, cellsOfShip, type Effort, type Ship } from './ships'

/** A time when a ship is near something. */
interface Pass {
  readonly ship: Ship
  readonly neighbours: readonly Ship[]
  readonly span: Span
}

/**
 * A pattern as spaceships and a rest that repeats in place. It says where they would all be at any time,
 * if they left each other alone, and whether they do. Time is counted from the lab's present.
 */
export class Ash {
  #boxes?: Track[]

  private constructor(
    private readonly lab: Lab,
    private readonly ships: readonly Ship[],
    private readonly rest: Cycle,
  ) {}

  /** The ash, if the rest repeats without these ships, and none of them will ever hit anything. */
  static prove(lab: Lab, candidates: Ship[], effort: Effort): Ash | undefined {
    const ships = inFormations(candidates, lab, effort)
    const rest = ships && Cycle.find(lab, without(lab.present.tree, ships), effort.longestPeriod)
    if (!rest) return undefined
    const ash = new Ash(lab, ships, rest)
    if (!ash.#willClash()) return ash
    ash.dispose()
    return undefined
  }

  get period(): number {
    return this.rest.period
  }

  /** Whether the population is the same after so many generations. */
  repeatsAfter(generations: number): boolean {
    const { ships, period } = this
    return (
      generations % period === 0 && ships.every(({ phases }) => generations % phases.length === 0)
    )
  }

  /** The earliest time, from `earliest` on, after which nothing was in anything's way. */
  clearSince(earliest: number): number {
    const latestFirst = this.#passes(earliest).sort((a, b) => b.span[1] - a.span[1])
    for (const pass of latestFirst) {
      for (
        let time = Math.min(pass.span[1], -1);
        time >= Math.max(pass.span[0], earliest);
        time--
      ) {
        if (this.#clashes(pass, time)) earliest = time + 1
      }
    }
    return earliest
  }

  /** Whether a stepper holds just what the ash does at a time when it is clear. */
  isIn(stepper: Stepper, time: number): boolean {
    let population = this.rest.at(time).population()
    for (const { phases } of this.ships) population += phases.at(time % phases.length)?.length ?? 0
    if (stepper.population() !== population) return false
    if (this.ships.length === 0) return sameCells(stepper.snapshot(), this.rest.treeAt(time))
    const isThere = (cell: Cell): boolean => stepper.get(cell[0], cell[1]) === cell[2]
    if (!this.ships.every((ship) => cellsOfShip(ship, time).every(isThere))) return false
    for (const cell of cellsOf(this.rest.treeAt(time))) if (!isThere(cell)) return false
    return true
  }

  dispose(): void {
    this.rest.dispose()
  }

  #willClash(): boolean {
    const soonestFirst = this.#passes(0).sort((a, b) => a.span[0] - b.span[0])
    return soonestFirst.some((pass) => {
      // So far ahead, times are no longer exact.
      if (pass.span[1] > MAX_GENERATION / 2) return true
      for (let time = pass.span[0]; time <= pass.span[1]; time++) {
        if (this.#clashes(pass, time)) return true
      }
      return false
    })
  }

  #clashes({ ship, neighbours }: Pass, time: number): boolean {
    return clashes(ship, neighbours, this.rest, time, this.lab)
  }

  #passes(earliest: number): Pass[] {
    const { ships, lab } = this
    const tracks = ships.map((ship) => trackOf(ship, lab.tube))
    const reach = 2 * lab.rule.range
    return ships.flatMap((ship, index) => {
      const spans: Span[] = []
      const neighbours: Ship[] = []
      for (const box of (this.#boxes ??= this.rest.boxes().map(standing))) {
        const span = encounter(tracks[index], box, reach, earliest)
        if (span) spans.push(span)
      }
      for (let other = 0; other < ships.length; other++) {
        const span = other !== index && encounter(tracks[index], tracks[other], reach, earliest)
        if (span) neighbours.push(ships[other])
        if (span) spans.push(span)
      }
      return spans.map((span) => ({ ship, neighbours, span }))
    })
  }
}

/** Ships that stay near each other for ever are taken as one, which must be a ship too. */
function inFormations(ships: Ship[], lab: Lab, effort: Effort): Ship[] | undefined {
  const tracks = ships.map((ship) => trackOf(ship, lab.tube))
  const groups = new Groups(ships.length)
  tracks.forEach((track, index) => {
    for (let other = 0; other < index; other++) {
      const span = encounter(track, tracks[other], 2 * lab.rule.range, 0)
      if (span?.[1] === Infinity) groups.merge(index, other)
    }
  })
  const formations = groups.sort(ships)
  if (formations.length === ships.length) return ships
  const joined = formations.map((members) => {
    if (members.length === 1) return members[0]
    const cells = members.flatMap((ship) => cellsOfShip(ship, 0))
    return asShip(cells.sort(inReadingOrder), lab, effort)
  })
  return joined.every((ship) => !!ship) ? inFormations(joined, lab, effort) : undefined
}

function without(tree: CellTree, ships: Ship[]): CellTree {
  if (ships.length === 0) return tree
  return overlay(tree, treeOf(ships.flatMap((ship) => cellsOfShip(ship, 0))), 'erase')
}
