import { lowestBit } from '../../pattern/bits'
import type { Cell } from '../../pattern/tree'
import type { Rule } from '../../rules/rule'
import type { Grid } from '../../topology/grid'
import { Groups } from '../groups'
import { Field, type Site } from './field'
import { Standoffs } from './standoffs'
import { CENTRE, windowsOf, type Windows } from './windows'

/**
 * Cells that evolve, each carrying its group. Each starts as its own. Groups merge where they touch,
 * cause a birth together, or prevent one another's. The last is complete only after `standoffs.resolve`.
 */
export class GroupedRun {
  generation = 0
  /** Set once so many generations are known to repeat for ever, groups and all. */
  period = 0
  readonly field: Field
  readonly groups: Groups
  readonly origins: Site[]
  readonly standoffs: Standoffs
  private readonly windows: Windows
  private changed: Site[]
  private affected: Site[]
  /** How many sites are not as they were at first, and when there last were none. */
  private differences = 0
  private lastReturn = 0
  /** Whether any group has merged or spread since then. */
  private regrouped = false

  constructor(cells: readonly Cell[], rule: Rule, grid?: Grid) {
    this.field = new Field(grid)
    this.groups = new Groups(cells.length)
    this.windows = windowsOf(rule)
    this.standoffs = new Standoffs(this.groups, this.windows)
    this.origins = cells.map((cell, group) => {
      const site = this.field.site(cell[0], cell[1])
      site.alive = site.isOrigin = true
      site.group = group
      site.first = site.last = 0
      return site
    })
    this.changed = this.affected = this.origins
  }

  /** Makes the sites that the next generation needs, and says whether the field had room for them. */
  makeRoom(): boolean {
    return this.changed.every((site) => !this.field.isFull && this.field.link(site))
  }

  /** The sites that may change next. Give them all to `decide`, and its answers to `advance`. */
  affectedSites(): Site[] {
    const { changed, field } = this
    this.affected = changed.slice()
    changed.forEach(field.link, field)
    changed.forEach(this.affectNeighbours, this)
    return this.affected
  }

  /** Those of the sites that change. */
  decide(sites: Site[]): Site[] {
    return sites.filter(this.changes, this)
  }

  advance(changing: Site[]): void {
    const isStill = this.changed.length === 0
    this.generation++
    this.changed = changing
    changing.forEach(this.flip, this)
    if (isStill) this.period = 1
    if (isStill || this.differences > 0) return
    if (!this.regrouped && this.lastReturn > 0) this.period = this.generation - this.lastReturn
    this.lastReturn = this.generation
    this.regrouped = false
  }

  /** Does a whole generation. */
  step(): void {
    this.advance(this.decide(this.affectedSites()))
  }

  liveCells(): Cell[] {
    return this.field.sites.filter(({ alive }) => alive).map(({ x, y }) => [x, y, 1])
  }

  /** A site and its live neighbours, once it has come from `affectedSites`. */
  windowOf(site: Site): number {
    const neighbours = site.isOnTwist ? this.field.lookAround(site) : site.neighbours
    return site.alive ? neighbours | CENTRE : neighbours
  }

  private flip(site: Site): void {
    site.alive = !site.alive
    site.last = this.generation
    this.differences += site.alive === site.isOrigin ? -1 : 1
  }

  private affectNeighbours({ around }: Site): void {
    const { generation } = this
    for (let at = 0; at < 8; at++) {
      const site = around[at]
      site.neighbours ^= 0x80 >> at
      if (site.last >= generation) continue
      if (site.first < 0) site.first = generation
      site.last = generation
      this.affected.push(site)
    }
  }

  /** Also merges the groups that have a say in what becomes of the site. */
  private changes(site: Site): boolean {
    const { next, eventful, touching } = this.windows
    const { around, alive } = site
    const window = this.windowOf(site)
    if (!eventful[window]) return false
    for (let rest = site.group < 0 ? window : window | CENTRE; rest !== 0; rest &= rest - 1) {
      const other = around[lowestBit(rest)]
      other.group = this.groups.find(other.group)
    }
    const lives = next[window] === 1
    if (!alive && !lives && !this.preventsBirth(site, window)) return false
    const { group } = around[lowestBit(window & touching)]
    for (let rest = window & touching; rest !== 0; rest &= rest - 1) {
      const other = around[lowestBit(rest)].group
      this.groups.join(other, group)
      if (other !== group) this.regrouped = true
    }
    if (lives && site.group !== group) {
      site.group = group
      this.regrouped = true
    }
    return lives !== alive
  }

  /** Whether one of the groups round a site that stays dead would bring it to life on its own. */
  private preventsBirth({ around }: Site, window: number): boolean {
    const live = window & this.windows.touching
    let sides = 0
    for (let rest = live; rest !== 0; sides++) {
      const { group } = around[lowestBit(rest)]
      let own = 0
      for (let at = 0; at < 8; at++) if (around[at].group === group) own |= 1 << at
      if (this.windows.next[own & window]) return true
      rest &= ~own
    }
    if (sides > 2) this.standoffs.add(around, live)
    return false
  }
}
