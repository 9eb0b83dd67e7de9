import type { Cell } from '../pattern/tree'
import type { Rule } from '../rules/rule'

/** In cells, or in whatever else takes about as much memory. It comes to a few megabytes. */
const CAPACITY = 2 ** 16
export const MOST_CELLS = 1024
const WIDEST = 2 ** 12 - 1

/** Text that is equal for cells that differ only by a shift, or none if they are too many or too wide. */
export function shapeKey(cells: readonly Cell[]): string | undefined {
  if (cells.length > MOST_CELLS) return undefined
  const left = cells[0][0]
  const top = cells[0][1]
  const codes: number[] = []
  const fits = cells.every((cell) => {
    const x = cell[0] - left
    const y = cell[1] - top
    codes.push(x + 16, y, cell[2])
    return Math.abs(x) <= WIDEST && Math.abs(y) <= WIDEST
  })
  return fits ? String.fromCharCode.apply(null, codes) : undefined
}

/**
 * Remembers something about shapes from one call to the next, since soups leave the same few again and
 * again. Each rule has its own store, which goes when the rule does, and is emptied when it is full.
 */
export class ShapeMemo<T> {
  readonly #stores = new WeakMap<Rule, { values: Map<string, T>; size: number }>()

  get(rule: Rule, key: string | undefined): T | undefined {
    return key === undefined ? undefined : this.#stores.get(rule)?.values.get(key)
  }

  /** Returns the value, whose own size counts too. */
  set(rule: Rule, key: string | undefined, value: T, valueSize = 0): T {
    if (key === undefined || valueSize > CAPACITY / 16) return value
    const size = key.length / 3 + valueSize
    let store = this.#stores.get(rule)
    if (!store || store.size + size > CAPACITY) {
      this.#stores.set(rule, (store = { values: new Map(), size: 0 }))
    }
    store.values.set(key, value)
    store.size += size
    return value
  }
}
