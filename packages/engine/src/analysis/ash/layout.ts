import type { Cell } from '../../pattern/tree'
import type { Grid } from '../../topology/grid'
import { containsCell, type Rect } from '../../topology/rect'
import type { Point } from '../../topology/wrap'
import { Groups } from '../groups'
import { inReadingOrder } from '../islands'
import { asIsland, type Shape } from './findIslands'
import { Claims, type Patch } from './footprints'
import type { Separation } from './separate'

/** A part that has run into others twice is spreading, so it takes in all that is this near. */
const MARGIN = 8

/** A shape, and where its copies are. */
export interface Part {
  readonly shape: Shape
  /** The board, if the part reaches its edge. Any other runs as on the plane. */
  readonly grid: Grid | undefined
  /** The first cell of each copy. */
  readonly xs: number[]
  readonly ys: number[]
}

export function onePart(cells: Cell[], grid: Grid | undefined): Part {
  const { x, y, shape } = asIsland(cells)
  return { shape, grid, xs: [x], ys: [y] }
}

/** Parts in their places, and which of them are in each other's way. */
export class Layout {
  /** By the parts' numbers. One that has been joined to others has no separation. */
  private readonly xs: number[] = []
  private readonly ys: number[] = []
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

  /** Each shape that is in place, with the first cell of each of its copies. */
  copies(): Map<Separation, Point[]> {
    const copies = new Map<Separation, Point[]>()
    this.separations.forEach((separation, part) => {
      const place = { x: this.xs[part], y: this.ys[part] }
      if (separation && !copies.get(separation)?.push(place)) copies.set(separation, [place])
    })
    return copies
  }

  place(separation: Separation, x: number, y: number): void {
    const { footprint, grid } = separation
    const part = this.groups.add()
    this.xs.push(x)
    this.ys.push(y)
    this.separations.push(separation)
    this.claims.add(part, footprint, x, y, 0)
    const spreads = this.joins > 1 && !grid && this.clashing.has(part)
    if (spreads) this.claims.add(part, footprint, x, y, MARGIN)
    if (grid || (this.grid && !containsCell(roomFor(footprint, this.grid), x, y)))
      this.reachEdge(part)
  }

  /** Takes out the parts that clash, and returns what they make together. */
  joinClashingParts(): Part[] {
    const joined = new Map<number, Cell[]>()
    for (const part of this.clashing) {
      const cells = joined.get(this.groups.find(part)) ?? []
      joined.set(this.groups.find(part), cells)
      this.takeOut(part, cells)
    }
    this.clashing.clear()
    this.joins++
    const edge = this.atEdge < 0 ? undefined : this.groups.find(this.atEdge)
    return Array.from(joined, ([group, cells]) =>
      onePart(cells.sort(inReadingOrder), group === edge ? this.grid : undefined),
    )
  }

  private takeOut(part: number, into: Cell[]): void {
    const separation = this.separations[part]
    if (!separation) return
    const { cells } = separation
    const dx = this.xs[part] - cells[0][0]
    const dy = this.ys[part] - cells[0][1]
    cells.forEach((cell) => into.push([cell[0] + dx, cell[1] + dy, 1]))
    this.separations[part] = undefined
  }

  private reachEdge(part: number): void {
    if (!this.separations[part]?.grid) this.clashing.add(part)
    if (this.atEdge >= 0) this.clash(part, this.atEdge)
    this.atEdge = part
  }

  private clash(part: number, other: number): void {
    if (!this.separations[other]) return
    this.groups.merge(part, other)
    this.clashing.add(part).add(other)
  }
}

/**
 * The places at which a footprint keeps clear of the edges. One that spans half of a torus has none,
 * since its widest gap may be inside it.
 */
function roomFor(footprint: readonly Patch[], { columns, rows }: Grid): Rect {
  let left = 0
  let top = 0
  let right = 0
  let bottom = 0
  for (const patch of footprint) {
    left = Math.min(left, patch.x + patch.left)
    top = Math.min(top, patch.y + patch.top)
    right = Math.max(right, patch.x + patch.right)
    bottom = Math.max(bottom, patch.y + patch.bottom)
  }
  const fits = 2 * (right - left - 1) <= columns && 2 * (bottom - top - 1) <= rows
  const width = fits ? columns - 2 - (right - left) : 0
  return { x: 1 - left, y: 1 - top, width, height: rows - 2 - (bottom - top) }
}
