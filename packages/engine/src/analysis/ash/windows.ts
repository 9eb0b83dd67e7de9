import type { Rule } from '../../rules/rule'
import { latticeOfName } from '../../rules/life/lifeRule'

/*
 * A window is a cell and its neighbours, as nine bits:   0 1 2
 *                                                        3 8 4
 *                                                        5 6 7
 */
export const CENTRE = 1 << 8
const PLACES = [0, 1, 2, 3, 5, 6, 7, 8, 4]
const TOUCHING = { square: 0b1_111_11_111, hexagonal: 0b1_110_11_011 }

/** The same cells as an index into a `LifeRule`'s table. */
export const tableIndexOf = (window: number): number =>
  PLACES.reduce((index, place, bit) => index | (((window >> bit) & 1) << (8 - place)), 0)

/** A two-state rule of range 1, by window. */
export interface Windows {
  /** Whether the cell is alive next. */
  readonly next: Uint8Array
  /** Whether it is alive now, or would be next given some of its neighbours alone. */
  readonly eventful: Uint8Array
  /** The cell itself, and the neighbours that touch it. */
  readonly touching: number
}

const known = new WeakMap<Rule, Windows>()

export function windowsOf(rule: Rule): Windows {
  const windows = known.get(rule) ?? tabulate(rule)
  known.set(rule, windows)
  return windows
}

function tabulate(rule: Rule): Windows {
  const cells = new Uint8Array(9)
  const next = new Uint8Array(2 * CENTRE)
  const eventful = new Uint8Array(2 * CENTRE).fill(1, CENTRE)
  for (let window = 0; window < next.length; window++) {
    for (let bit = 0; bit < 9; bit++) {
      cells[PLACES[bit]] = (window >> bit) & 1
      eventful[window] |= eventful[window & ~(1 << bit)]
    }
    eventful[window] |= next[window] = rule.next(cells, 4, 3, 0)
  }
  return { next, eventful, touching: TOUCHING[latticeOfName(rule.name)] }
}
