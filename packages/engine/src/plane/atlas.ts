import { BLOCK_SIZE, blockCorner } from '../kernel/blockStepper'
import type { Rect } from '../pattern/rect'

/** Things that lie on the plane, found by their corners, which are multiples of the block size. */
export class Atlas<T extends { readonly x: number; readonly y: number }> {
  size = 0
  private readonly rows = new Map<number, Map<number, T>>()

  get(x: number, y: number): T | undefined {
    return this.rows.get(y)?.get(x)
  }

  add(item: T): void {
    this.rows.set(item.y, (this.rows.get(item.y) ?? new Map<number, T>()).set(item.x, item))
    this.size++
  }

  delete({ x, y }: T): void {
    const row = this.rows.get(y)
    if (row?.delete(x)) this.size--
    if (row?.size === 0) this.rows.delete(y)
  }

  find(test: (item: T) => boolean): T | undefined {
    for (const row of this.rows.values())
      for (const item of row.values()) if (test(item)) return item
  }

  /** Visits those that overlap an area, or all of them. */
  forEach(visit: (item: T) => void, area?: Rect): void {
    if (!area) return this.rows.forEach((row) => row.forEach((item) => visit(item)))
    within(this.rows, area.y, area.height, (row) => within(row, area.x, area.width, visit))
  }
}

/** It goes through the range or through the map, whichever is shorter. */
function within<T>(
  map: Map<number, T>,
  start: number,
  length: number,
  visit: (item: T) => void,
): void {
  const [first, end] = [blockCorner(start), start + length]
  if (map.size * BLOCK_SIZE < length) {
    return map.forEach((item, key) => key >= first && key < end && visit(item))
  }
  for (let key = first; key < end; key += BLOCK_SIZE) {
    const item = map.get(key)
    if (item) visit(item)
  }
}
