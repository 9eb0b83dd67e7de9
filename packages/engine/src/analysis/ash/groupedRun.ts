import { lowestBit } from '../../pattern/bits'
import type { Cell } from '../../pattern/tree'
import type { Rule } from '../../rules/rule'
import type { Grid } from '../../topology/grid'
import { Groups } from '../groups'
import { Field, FIRST, GROUP, IS_ON_TWIST, LAST, WINDOW, type Site } from './field'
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
  private readonly lastOrigin: Site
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
      const { records } = this.field
      records[site + WINDOW] = CENTRE
      records[site + GROUP] = group
      records[site + FIRST] = records[site + LAST] = 0
      return site
    })
    this.changed = this.origins
    this.lastOrigin = this.origins[cells.length - 1]
  }

  /** Makes the sites that the next generation needs, and says whether the field had room for them. */
  makeRoom(): boolean {
    for (const site of this.changed) {
      if (this.field.isFull) return false
      this.field.link(site)
    }
    return true
  }

  /** The sites that may change next. Give them all to `decide`, and its answers to `advance`. */
  affectedSites(): Site[] {
    const { changed, field, generation } = this
    for (const site of changed) field.link(site)
    const { records } = field
    const affected = changed.slice()
    for (const site of changed) {
      for (let at = 0; at < 8; at++) {
        const other = records[site + at]
        records[other + WINDOW] ^= 0x80 >> at
        if (records[other + LAST] >= generation) continue
        if (records[other + FIRST] < 0) records[other + FIRST] = generation
        records[other + LAST] = generation
        affected.push(other)
      }
    }
    return affected
  }

  /** Those of the sites that change. */
  decide(sites: Site[]): Site[] {
    return sites.filter((site) => this.changes(site))
  }

  advance(changing: Site[]): void {
    const isStill = this.changed.length === 0
    this.generation++
    this.changed = changing
    for (const site of changing) this.flip(site)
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
    const cells: Cell[] = []
    this.field.forEachSite((site, x, y) => this.field.isAlive(site) && cells.push([x, y, 1]))
    return cells
  }

  /** A site and its live neighbours, once it has come from `affectedSites`. */
  windowOf(site: Site): number {
    const { records } = this.field
    return records[site + IS_ON_TWIST] ? this.field.lookAround(site) : records[site + WINDOW]
  }

  private flip(site: Site): void {
    const { field } = this
    field.records[site + WINDOW] ^= CENTRE
    field.records[site + LAST] = this.generation
    // The sites that were alive at first were made before any other.
    this.differences += field.isAlive(site) === site <= this.lastOrigin ? -1 : 1
  }

  /** Also merges the groups that have a say in what becomes of the site. */
  private changes(site: Site): boolean {
    const { next, eventful, touching } = this.windows
    const window = this.windowOf(site)
    if (!eventful[window]) return false
    const { records } = this.field
    const alive = window >= CENTRE
    for (let rest = records[site + GROUP] < 0 ? window : window | CENTRE; rest; rest &= rest - 1) {
      const other = records[site + lowestBit(rest)]
      records[other + GROUP] = this.groups.find(records[other + GROUP])
    }
    const lives = next[window] === 1
    if (!alive && !lives && !this.preventsBirth(site, window)) return false
    const group = this.groupAt(site, window & touching)
    for (let rest = window & touching; rest !== 0; rest &= rest - 1) {
      const other = this.groupAt(site, rest)
      if (other === group) continue
      this.groups.join(other, group)
      this.regrouped = true
    }
    if (lives && records[site + GROUP] !== group) {
      records[site + GROUP] = group
      this.regrouped = true
    }
    return lives !== alive
  }

  /** The group of the first of these cells of a site's window. */
  private groupAt(site: Site, window: number): number {
    const { records } = this.field
    return records[records[site + lowestBit(window)] + GROUP]
  }

  /** Whether one of the groups round a site that stays dead would bring it to life on its own. */
  private preventsBirth(site: Site, window: number): boolean {
    const live = window & this.windows.touching
    let sides = 0
    for (let rest = live; rest !== 0; sides++) {
      const group = this.groupAt(site, rest)
      let own = 0
      for (let others = rest; others !== 0; others &= others - 1) {
        if (this.groupAt(site, others) === group) own |= others & -others
      }
      if (this.windows.next[own]) return true
      rest &= ~own
    }
    if (sides > 2) this.standoffs.add(live, (bit) => this.groupAt(site, bit))
    return false
  }
}
