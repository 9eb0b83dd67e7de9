import type { Grid } from '../../topology/grid'
import { wrapCell, type Point } from '../../topology/wrap'
import { isPlainTorus } from '../unwrap'
import { CENTRE } from './windows'

/**
 * A place, as the start of its record in `Field.records`. A record fills one line of a processor's
 * cache. Its first nine words are its neighbours and itself, in the order of a window's bits. Until it
 * is linked, it knows only the neighbours that have ever lived. The other words follow.
 */
export type Site = number

/** The group of its latest live cell, or -1. */
export const GROUP = 9
/** The first and last generations in which it had a say, or a negative number. */
export const FIRST = 10
export const LAST = 11
/** A bit for itself and each neighbour that is alive. On a twist, ask `lookAround` for the neighbours. */
export const WINDOW = 12
/** Whether it is by an edge that may turn directions round. */
export const IS_ON_TWIST = 13
const IS_LINKED = 14
/** The next site with the same hash. */
const NEXT = 15
const RECORD_SIZE = 16

const NEVER = -2
/** Later than any generation. */
export const EVER = 2 ** 29
/** Stands for a neighbour that has never lived. It is never due for a visit. */
export const VOID: Site = 0
/** That is room for the most ash that a census takes, and stops what boils over. */
const MAX_SITES = 1_400_000

const DX = [-1, 0, 1, -1, 1, -1, 0, 1]
const DY = [-1, -1, -1, 0, 0, 1, 1, 1]

/** The sites that life has come near, each linked to its neighbours. */
export class Field {
  /** Making a site may replace it with a longer one. */
  records = new Int32Array(64 * RECORD_SIZE)
  /** By each record's number, since they may be too large for its words. */
  private readonly xs = [0]
  private readonly ys = [0]
  private readonly byHash = new Map<number, Site>()
  private readonly mayTwist: boolean

  constructor(private readonly grid?: Grid) {
    this.mayTwist = grid !== undefined && !isPlainTorus(grid)
    this.records[GROUP] = -1
    this.records[LAST] = EVER
  }

  /** It leaves room for one more site's neighbours. */
  get isFull(): boolean {
    return this.xs.length + DX.length > MAX_SITES
  }

  forEachSite(visit: (site: Site, x: number, y: number) => void): void {
    const { xs, ys } = this
    for (let index = 1; index < xs.length; index++) visit(index * RECORD_SIZE, xs[index], ys[index])
  }

  placeOf(site: Site): Point {
    return { x: this.xs[site / RECORD_SIZE], y: this.ys[site / RECORD_SIZE] }
  }

  site(x: number, y: number): Site {
    const { grid, xs, ys } = this
    if (grid && !isInside(grid, x, y, 0)) return this.siteBeyond(grid, x, y)
    const hash = hashOf(x, y)
    const next = this.byHash.get(hash) ?? VOID
    for (let site = next; site !== VOID; site = this.records[site + NEXT]) {
      if (xs[site / RECORD_SIZE] === x && ys[site / RECORD_SIZE] === y) return site
    }
    const site = xs.length * RECORD_SIZE
    if (site === this.records.length) this.grow()
    const { records } = this
    xs.push(x)
    ys.push(y)
    records[site + 8] = site
    records[site + GROUP] = -1
    records[site + FIRST] = records[site + LAST] = NEVER
    records[site + IS_ON_TWIST] = Number(this.mayTwist && isOnEdge(grid, x, y))
    records[site + NEXT] = next
    this.byHash.set(hash, site)
    return site
  }

  /** Makes all of a site's neighbours, which then know it in turn. Those past a dead edge are VOID. */
  link(site: Site): void {
    if (this.records[site + IS_LINKED]) return
    this.records[site + IS_LINKED] = 1
    const { x, y } = this.placeOf(site)
    for (let at = 0; at < 8; at++) {
      const other = this.records[site + at] || this.site(x + DX[at], y + DY[at])
      const { records } = this
      records[site + at] = other
      if (other !== VOID && !records[other + IS_ON_TWIST]) records[other + 7 - at] = site
    }
  }

  isAlive(site: Site): boolean {
    return (this.records[site + WINDOW] & CENTRE) !== 0
  }

  /** The window of a site on a twist, which its neighbours cannot tell it. */
  lookAround(site: Site): number {
    this.link(site)
    let window = 0
    for (let at = 0; at <= 8; at++) if (this.isAlive(this.records[site + at])) window |= 1 << at
    return window
  }

  private grow(): void {
    const records = new Int32Array(2 * this.records.length)
    records.set(this.records)
    this.records = records
  }

  private siteBeyond(grid: Grid, x: number, y: number): Site {
    const place = wrapCell(grid, x, y)
    return place ? this.site(place.x | 0, place.y | 0) : VOID
  }
}

/** A small whole number, which a Map finds soonest. */
export const hashOf = (x: number, y: number): number => (Math.imul(y, 0x9e3779b1) ^ x) & 0x3fffffff

const isInside = ({ columns, rows }: Grid, x: number, y: number, margin: number): boolean =>
  x >= margin && y >= margin && x < columns - margin && y < rows - margin

export const isOnEdge = (grid: Grid | undefined, x: number, y: number): boolean =>
  grid !== undefined && !isInside(grid, x, y, 1)
