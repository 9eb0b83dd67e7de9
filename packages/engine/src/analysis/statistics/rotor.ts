import type { Cell } from '../../pattern/tree'
import { inReadingOrder } from '../islands'

/** A cell's place, its old state and its new one. */
export type Change = [x: number, y: number, from: number, to: number]

/** How two lists of cells in reading order differ. */
export function changesBetween(before: Cell[], after: Cell[]): Change[] {
  const changes: Change[] = []
  for (let old = 0, fresh = 0; old < before.length || fresh < after.length;) {
    const order = !after[fresh] ? -1 : !before[old] ? 1 : inReadingOrder(before[old], after[fresh])
    const [x, y] = order < 0 ? before[old] : after[fresh]
    const from = order <= 0 ? before[old++][2] : 0
    const to = order >= 0 ? after[fresh++][2] : 0
    if (from !== to) changes.push([x, y, from, to])
  }
  return changes
}

/** The cells that change in a cycle, each with the generations in which it does and the states that it takes. */
export class Rotor {
  readonly #cells = new Map<string, { x: number; y: number; times: number[]; states: number[] }>()

  constructor(private readonly period: number) {}

  add([x, y, , state]: Change, time: number): void {
    const cell = this.#cells.get(`${x},${y}`) ?? { x, y, times: [], states: [] }
    if (cell.times.push(time) === 1) this.#cells.set(`${x},${y}`, cell)
    cell.states.push(state)
  }

  /** Its cells with their periods, and those of a phase that are not among them with a period of 1. */
  periodsWith(phase: Cell[]): Cell[] {
    const stator = phase.filter(([x, y]) => !this.#cells.has(`${x},${y}`))
    return [
      ...stator.map(([x, y]): Cell => [x, y, 1]),
      ...Array.from(this.#cells.values(), ({ x, y, times, states }): Cell => [
        x,
        y,
        this.#periodOf(times, states),
      ]),
    ].sort(inReadingOrder)
  }

  /** The shortest time after which each change is made again. */
  #periodOf(times: number[], states: number[]): number {
    for (let laps = times.length; laps > 1; laps--) {
      if (times.length % laps || this.period % laps) continue
      const [stride, period] = [times.length / laps, this.period / laps]
      const repeats = (time: number, at: number): boolean =>
        time === times[at] + period && states[at + stride] === states[at]
      if (times.slice(stride).every(repeats)) return period
    }
    return this.period
  }
}
