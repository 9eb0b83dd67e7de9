import type { Grid } from '../../topology/grid'
import { wrapCell } from '../../topology/wrap'
import { isPlainTorus } from '../unwrap'

const NEVER = -2
/** About 300 MB. That is room for the most ash that a census takes, and stops what boils over. */
const MAX_SITES = 2 ** 20

export interface Site {
  readonly x: number
  readonly y: number
  /** Whether it is by an edge that may turn directions round. */
  readonly isOnTwist: boolean
  /** Its neighbours and itself, in the order of a window's bits. */
  readonly around: Site[]
  /** Whether `around` is complete. Until then, it holds the neighbours that have ever lived. */
  linked: boolean
  /** A bit for each of those that is alive. On a twist, ask `lookAround`. */
  neighbours: number
  alive: boolean
  /** Whether it was alive at first. */
  isOrigin: boolean
  /** The group of its latest live cell. */
  group: number
  /** The first and last generations in which it had a say. */
  first: number
  last: number
  /** The next site with the same hash. */
  readonly next: Site | undefined
}

const createSite = (
  x: number,
  y: number,
  isOnTwist: boolean,
  around: Site[],
  next?: Site,
): Site => ({
  x,
  y,
  isOnTwist,
  around,
  linked: false,
  neighbours: 0,
  alive: false,
  isOrigin: false,
  group: -1,
  first: NEVER,
  last: NEVER,
  next,
})

/** Later than any generation. */
export const EVER = 2 ** 29

/** Stands for a neighbour that has never lived. It is never due for a visit. */
export const VOID: Site = /* @__PURE__ */ Object.assign(createSite(0, 0, false, []), { last: EVER })

const DX = [-1, 0, 1, -1, 1, -1, 0, 1]
const DY = [-1, -1, -1, 0, 0, 1, 1, 1]

/** The sites that life has come near, each linked to its neighbours. */
export class Field {
  readonly sites: Site[] = []
  private readonly byHash = new Map<number, Site>()

  private readonly mayTwist: boolean

  constructor(private readonly grid?: Grid) {
    this.mayTwist = grid !== undefined && !isPlainTorus(grid)
  }

  get isFull(): boolean {
    return this.sites.length >= MAX_SITES
  }

  site(x: number, y: number): Site {
    const { grid } = this
    if (grid && !isInside(grid, x, y, 0)) return this.siteBeyond(grid, x, y)
    const hash = hashOf(x, y)
    const next = this.byHash.get(hash)
    for (let site = next; site; site = site.next) if (site.x === x && site.y === y) return site
    const around = [VOID, VOID, VOID, VOID, VOID, VOID, VOID, VOID, VOID]
    const site = createSite(x, y, this.mayTwist && isOnEdge(grid, x, y), around, next)
    around[8] = site
    this.byHash.set(hash, site)
    this.sites.push(site)
    return site
  }

  /** All of a site's neighbours, which then know it in turn. Those past a dead edge are VOID. */
  link(site: Site): Site[] {
    const { x, y, around } = site
    if (site.linked) return around
    site.linked = true
    for (let at = 0; at < 8; at++) {
      if (around[at] === VOID) around[at] = this.site(x + DX[at], y + DY[at])
      const other = around[at]
      if (other !== VOID && !other.isOnTwist) other.around[7 - at] = site
    }
    return around
  }

  /** The live neighbours of a site on a twist, which its neighbours cannot tell it. */
  lookAround(site: Site): number {
    const around = this.link(site)
    let neighbours = 0
    for (let at = 0; at < 8; at++) if (around[at].alive) neighbours |= 1 << at
    return neighbours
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
