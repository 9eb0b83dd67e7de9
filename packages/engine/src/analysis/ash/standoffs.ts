import type { Groups } from '../groups'
import type { Windows } from './windows'

/** The live neighbours of a site, each as its group and its bit of the window. */
type Standoff = [group: number, bit: number][]

/**
 * Sites that stayed dead among three groups or more, none of which would have caused a birth alone.
 * Two of those may merge later, or elsewhere, and then together need the third to prevent one.
 */
export class Standoffs {
  /** An oscillator makes the same few again and again. */
  private readonly open = new Map<string, Standoff>()

  constructor(
    private readonly groups: Groups,
    private readonly windows: Windows,
  ) {}

  add(window: number, groupAt: (bit: number) => number): void {
    const standoff: Standoff = []
    for (let rest = window; rest !== 0; rest &= rest - 1) {
      standoff.push([groupAt(rest & -rest), rest & -rest])
    }
    this.open.set(standoff.join(), standoff)
  }

  /** Merges groups until none would cause a birth at one of the sites if it were alone. */
  resolve(): void {
    for (let before = Infinity; this.open.size < before;) {
      before = this.open.size
      for (const [key, standoff] of this.open) {
        if (!this.preventsBirth(standoff)) continue
        for (const [group] of standoff) this.groups.merge(group, standoff[0][0])
        this.open.delete(key)
      }
    }
  }

  private preventsBirth(standoff: Standoff): boolean {
    const windows = new Map<number, number>()
    for (const [member, bit] of standoff) {
      const group = this.groups.find(member)
      windows.set(group, (windows.get(group) ?? 0) | bit)
    }
    return [...windows.values()].some((window) => this.windows.next[window])
  }
}
