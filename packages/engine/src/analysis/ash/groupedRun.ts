import type { Cell } from '../../pattern/tree'
import type { Rule } from '../../rules/rule'
import type { Grid } from '../../topology/grid'
import { Groups } from '../groups'
import { Field, type Site } from './field'
import { CENTRE, windowsOf, type Windows } from './windows'

/**
 * Cells that evolve, each carrying its group. Each starts as its own. Groups merge where they touch,
 * cause a birth together, or prevent one another's.
 */
export class GroupedRun {
  generation = 0
  /** Set once so many generations are known to repeat for ever, groups and all. */
  period = 0
  readonly field: Field
  readonly groups: Groups
  readonly origins: Site[] = []
  private readonly windows: Windows
  private changed = this.origins
  private changing: Site[] = []
  /** How many sites are not as they were at first, and when there last were none. */
  private differences = 0
  private lastReturn = 0
  /** Whether any group has merged or spread since then. */
  private regrouped = false

  constructor(cells: readonly Cell[], rule: Rule, grid?: Grid) {
    this.field = new Field(grid)
    this.groups = new Groups(cells.length)
    this.windows = windowsOf(rule)
    for (let group = 0; group < cells.length; group++) {
      const site = this.field.site(cells[group][0], cells[group][1])
      site.alive = site.isOrigin = true
      site.group = group
      site.first = 0
      this.origins.push(site)
    }
  }

  /** The sites that may change next. Give them all to `decide`, and then `advance`. */
  affectedSites(): Site[] {
    const { generation, changed } = this
    const sites = changed.slice()
    for (let index = 0; index < changed.length; index++) changed[index].last = generation
    for (let index = 0; index < changed.length; index++) {
      const around = this.field.link(changed[index])
      for (let at = 0; at < 8; at++) {
        const site = around[at]
        if (site.last >= generation) continue
        if (site.first < 0) site.first = generation
        site.last = generation
        sites.push(site)
      }
    }
    return sites
  }

  decide(sites: Site[], from: number, to: number): void {
    const { next, eventful } = this.windows
    for (let index = from; index < to; index++) {
      const site = sites[index]
      const around = this.field.neighbours(site)
      let window = site.alive ? CENTRE : 0
      for (let at = 0; at < 8; at++) if (around[at].alive) window |= 1 << at
      if (!eventful[window]) continue
      this.mergeAround(site, window)
      if ((next[window] === 1) !== site.alive) this.changing.push(site)
    }
  }

  advance(): void {
    const { changing } = this
    for (let index = 0; index < changing.length; index++) {
      const site = changing[index]
      site.alive = !site.alive
      this.differences += site.alive === site.isOrigin ? -1 : 1
    }
    const isStill = this.changed.length === 0
    this.changed = changing
    this.changing = []
    this.generation++
    if (isStill) this.period = 1
    if (isStill || this.differences > 0) return
    if (!this.regrouped && this.lastReturn > 0) this.period = this.generation - this.lastReturn
    this.lastReturn = this.generation
    this.regrouped = false
  }

  /** Does a whole generation, and lists the live cells. */
  nextCells(): Cell[] {
    const sites = this.affectedSites()
    this.decide(sites, 0, sites.length)
    this.advance()
    return this.field.sites.filter(({ alive }) => alive).map(({ x, y }) => [x, y, 1])
  }

  /** Merges the groups that have a say in what becomes of a site. */
  private mergeAround(site: Site, window: number): void {
    const { groups } = this
    const { next, touching } = this.windows
    if (!site.alive && !next[window] && !this.preventsBirth(site, window)) return
    let group = site.alive ? groups.find(site.group) : -1
    for (let at = 0; at < 8; at++) {
      if (!(((window & touching) >> at) & 1)) continue
      const other = groups.find(site.around[at].group)
      if (group < 0) group = other
      if (other === group) continue
      groups.merge(other, group)
      this.regrouped = true
    }
    if (!next[window]) return
    if (site.group < 0 || groups.find(site.group) !== group) this.regrouped = true
    site.group = group
  }

  /** Whether one of the groups round a site that stays dead would bring it to life on its own. */
  private preventsBirth({ around }: Site, window: number): boolean {
    const { groups } = this
    for (let rest = window & this.windows.touching; rest !== 0;) {
      const group = groups.find(around[31 - Math.clz32(rest)].group)
      let own = 0
      for (let at = 0; at < 8; at++) {
        if ((window >> at) & 1 && groups.find(around[at].group) === group) own |= 1 << at
      }
      if (this.windows.next[own]) return true
      rest &= ~own
    }
    return false
  }
}
