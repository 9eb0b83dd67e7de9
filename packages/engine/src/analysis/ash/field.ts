import type { Grid } from '../../topology/grid'
import { wrapCell } from '../../topology/wrap'

const NEVER = -2

export class Site {
  alive = false
  /** Whether it was alive at first. */
  isOrigin = false
  /** The group of its latest live cell. */
  group = -1
  /** The first and last generations in which it had a say. */
  first = NEVER
  last = NEVER
  /** Whether `around` is complete. Until then, it holds the neighbours that have ever lived. */
  linked = false

  constructor(
    readonly x: number,
    readonly y: number,
    /** In reading order. */
    readonly around: Site[],
  ) {}
}

/** Later than any generation. */
export const EVER = 2 ** 29

/** Stands for a neighbour that has never lived. It is never due for a visit. */
export const VOID: Site = /* @__PURE__ */ Object.assign(new Site(0, 0, []), { last: EVER })

const DX = [-1, 0, 1, -1, 1, -1, 0, 1]
const DY = [-1, -1, -1, 0, 0, 1, 1, 1]

/** The sites that life has come near, each linked to its neighbours. */
export class Field {
  readonly sites: Site[] = []
  private readonly rows = new Map<number, Map<number, Site>>()

  constructor(private readonly grid?: Grid) {}

  site(x: number, y: number): Site {
    let row = this.rows.get(y)
    if (!row) this.rows.set(y, (row = new Map()))
    let site = row.get(x)
    if (!site) {
      site = new Site(x, y, [VOID, VOID, VOID, VOID, VOID, VOID, VOID, VOID])
      row.set(x, site)
      this.sites.push(site)
    }
    return site
  }

  /** All of a site's neighbours, which then know it in turn. Those past a dead edge are VOID. */
  link(site: Site): Site[] {
    const { x, y, around } = site
    if (site.linked) return around
    site.linked = true
    const onEdge = this.isOnEdge(site)
    for (let at = 0; at < 8; at++) {
      if (around[at] === VOID) {
        const place = onEdge ? wrapCell(this.grid, x + DX[at], y + DY[at]) : undefined
        if (place === null) continue
        around[at] = place ? this.site(place.x, place.y) : this.site(x + DX[at], y + DY[at])
      }
      if (!this.isOnEdge(around[at])) around[at].around[7 - at] = site
    }
    return around
  }

  /** The neighbours that matter to a site. A seam may turn directions round, so there it asks for all. */
  neighbours(site: Site): Site[] {
    return this.isOnEdge(site) ? this.link(site) : site.around
  }

  private isOnEdge(site: Site): boolean {
    return isOnEdge(this.grid, site.x, site.y)
  }
}

export const isOnEdge = (grid: Grid | undefined, x: number, y: number): boolean =>
  grid !== undefined && (x < 1 || y < 1 || x >= grid.columns - 1 || y >= grid.rows - 1)
