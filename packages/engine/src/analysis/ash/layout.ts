import type { Cell } from '../../pattern/tree'
import type { Grid } from '../../topology/grid'
import { Groups } from '../groups'
import { inReadingOrder } from '../islands'
import { Claims } from './footprints'
import type { Separation } from './separate'

/** A part that has run into others twice is spreading, so it takes in all that is this near. */
const MARGIN = 8

export interface Part {
  readonly cells: Cell[]
  /** The board, if the part reaches its edge. Any other runs as on the plane. */
  readonly grid: Grid | undefined
}

/** Parts in their places, and which of them are in each other's way. */
export class Layout {
  /** By the parts' numbers. One that has been joined to others has no separation. */
  private readonly cells: Cell[][] = []
  private readonly separations: (Separation | undefined)[] = []
  private readonly groups = new Groups()
  private readonly clashing = new Set<number>()
  private readonly claims = new Claims((part, other) => this.clash(part, other))
  /** The last part that reached the board's edge. */
  private atEdge = -1
  private joins = 0

  constructor(private readonly grid?: Grid) {}

  get work(): number {
    return this.claims.work
  }

  place({ cells, grid }: Part, separation: Separation): void {
    const part = this.groups.add()
    const x = cells[0][0]
    const y = cells[0][1]
    this.cells.push(cells)
    this.separations.push(separation)
    this.claims.add(part, separation.footprint, x, y)
    if (this.joins > 1 && !grid && this.clashing.has(part)) {
      this.claims.add(part, separation.footprint, x, y, MARGIN)
    }
    if (!grid && (!this.grid || keepsClearOfEdges(separation, x, y, this.grid))) return
    if (!grid) this.clashing.add(part)
    if (this.atEdge >= 0) this.clash(part, this.atEdge)
    this.atEdge = part
  }

  /** Takes out the parts that clash, and returns what they make together. */
  joinClashingParts(): Part[] {
    const joined = new Map<number, Cell[]>()
    for (const part of this.clashing) {
      const cells = joined.get(this.groups.find(part)) ?? []
      joined.set(this.groups.find(part), cells)
      for (const cell of this.cells[part]) cells.push(cell)
      this.separations[part] = undefined
    }
    this.clashing.clear()
    this.joins++
    const edge = this.atEdge < 0 ? undefined : this.groups.find(this.atEdge)
    return Array.from(joined, ([group, cells]) => ({
      cells: cells.sort(inReadingOrder),
      grid: group === edge ? this.grid : undefined,
    }))
  }

  countCopies(): Map<Separation, number> {
    const copies = new Map<Separation, number>()
    for (const each of this.separations) if (each) copies.set(each, (copies.get(each) ?? 0) + 1)
    return copies
  }

  private clash(part: number, other: number): void {
    if (!this.separations[other]) return
    this.groups.merge(part, other)
    this.clashing.add(part).add(other)
  }
}

/** A part that spans half of a torus does not, since its widest gap may be inside it. */
function keepsClearOfEdges({ footprint }: Separation, x: number, y: number, grid: Grid): boolean {
  let left = 0
  let top = 0
  let right = 0
  let bottom = 0
  for (let index = 0; index < footprint.length; index++) {
    const patch = footprint[index]
    left = Math.min(left, patch.x + patch.left)
    top = Math.min(top, patch.y + patch.top)
    right = Math.max(right, patch.x + patch.right)
    bottom = Math.max(bottom, patch.y + patch.bottom)
  }
  const { columns, rows } = grid
  const isInside = x + left > 0 && y + top > 0 && x + right < columns - 1 && y + bottom < rows - 1
  return isInside && 2 * (right - left - 1) <= columns && 2 * (bottom - top - 1) <= rows
}
