import { BLOCK_SIZE, blockCorner } from '../kernel/block'
import type { Rect } from '../../topology/rect'

/** Things that lie on the plane, found by their corners, which are multiples of the block size. */
export class Atlas<T extends { readonly x: number; readonly y: number }> {
  private readonly rows = new Map<number, Map<number, T>>()

  get(x: number, y: number): T | undefined {
    return this.rows.get(y)?.get(x)
  }

  add(item: T): void {
    this.rows.set(item.y, (this.rows.get(item.y) ?? new Map<number, T>()).set(item.x, item))
  }

  delete({ x, y }: T): void {
    const row = this.rows.get(y)
    row?.delete(x)
    if (row?.size === 0) this.rows.delete(y)
  }

  forEachIn(area: Rect, visit: (item: T) => void): void {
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
