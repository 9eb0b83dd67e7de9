import { MAX_GENERATION } from '../../limits'
import { treeOf } from '../../pattern/cellWriter'
import { sameCells } from '../../pattern/compare'
import { overlay } from '../../pattern/overlay'
import { cellsOf, type Cell, type CellTree } from '../../pattern/tree'
import type { Stepper } from '../../steppers/stepper'
import { modulo } from '../../topology/wrap'
import { clashes } from './clash'
import { Cycle } from './cycle'
import { encounter, standing, type Span, type Track } from './encounters'
import type { Lab } from './lab'
import { inFormations, standApart } from './neighbours'
import { cellsOfPiece, isShip, periodOf, type Effort, type Piece } from './pieces'

/** A time when a ship is near something. */
interface Pass {
  readonly ship: Piece
  readonly neighbours: readonly Piece[]
  readonly span: Span
}

/**
 * A pattern as pieces that each repeat on their own, and perhaps a rest that repeats in place. It says where
 * they would all be at any time, if they left each other alone, and whether they do. Time is counted from the
 * lab's present.
 */
export class Ash {
  #boxes?: Track[]

  private constructor(
    private readonly lab: Lab,
    readonly pieces: readonly Piece[],
    readonly rest?: Cycle,
  ) {}

  /**
   * The ash, if the rest repeats without these pieces, and no ship will ever hit anything. The pieces are
   * whole islands, and unless they are all that there is, they are ships.
   */
  static prove(lab: Lab, candidates: Piece[], effort: Effort): Ash | undefined {
    const staying = candidates.filter((piece) => !isShip(piece))
    const ships = inFormations(candidates.filter(isShip), lab, effort)
    if (!ships || !standApart(staying, lab)) return undefined
    const pieces = [...ships, ...staying]
    const { tree } = lab.present
    let rest: Cycle | undefined
    if (pieces.length === 0 || populationAt(pieces, 0) < tree.population) {
      rest = Cycle.find(lab, without(tree, ships), effort.longestPeriod)
      if (!rest) return undefined
    }
    const ash = new Ash(lab, pieces, rest)
    if (!ash.#willClash()) return ash
    ash.dispose()
    return undefined
  }

  /** The period of what stays. */
  get period(): number {
    return this.rest?.period ?? periodOf(this.pieces.filter((piece) => !isShip(piece)))
  }

  /** Whether the population is the same after so many generations. */
  repeatsAfter(generations: number): boolean {
    const { pieces, rest } = this
    return (
      generations % (rest?.period ?? 1) === 0 &&
      pieces.every(({ phases }) => generations % phases.length === 0)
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
    const { pieces, rest } = this
    const population = populationAt(pieces, time) + (rest?.at(time).population() ?? 0)
    if (stepper.population() !== population) return false
    const isThere = (cell: Cell): boolean => stepper.get(cell[0], cell[1]) === cell[2]
    if (!pieces.every((piece) => cellsOfPiece(piece, time).every(isThere))) return false
    if (!rest) return true
    if (pieces.length === 0) return sameCells(stepper.snapshot(), rest.treeAt(time))
    for (const cell of cellsOf(rest.treeAt(time))) if (!isThere(cell)) return false
    return true
  }

  dispose(): void {
    this.rest?.dispose()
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
    const { pieces, rest, lab } = this
    const reach = 2 * lab.rule.range
    const passes: Pass[] = []
    for (const ship of pieces) {
      if (!isShip(ship)) continue
      const neighbours: Piece[] = []
      for (const box of (this.#boxes ??= rest?.boxes().map(standing) ?? [])) {
        const span = encounter(ship.track, box, reach, earliest)
        if (span) passes.push({ ship, neighbours, span })
      }
      for (const other of pieces) {
        const span = other !== ship && encounter(ship.track, other.track, reach, earliest)
        if (span) neighbours.push(other)
        if (span) passes.push({ ship, neighbours, span })
      }
    }
    return passes
  }
}

const populationAt = (pieces: readonly Piece[], time: number): number =>
  pieces.reduce((sum, { phases }) => sum + phases[modulo(time, phases.length)].length, 0)

function without(tree: CellTree, ships: Piece[]): CellTree {
  if (ships.length === 0) return tree
  return overlay(tree, treeOf(ships.flatMap((ship) => cellsOfPiece(ship, 0))), 'erase')
}
