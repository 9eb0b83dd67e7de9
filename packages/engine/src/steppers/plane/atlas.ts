import { BLOCK_SIZE, blockCorner } from '../kernel/block'
import type { Rect } from '../../topology/rect'

const MIX = 0x9e3779b1

/** What an atlas holds. */
interface Charted<T> {
  readonly x: number
  readonly y: number
  /** The atlas keeps these: the item's place in `all`, and the next item in its bucket. */
  index: number
  next?: T
}

/**
 * Things that lie on the plane, found by their corners, which are multiples of the block size. It is
 * a hash table of its own, because tiles come and go too often for a Map of Maps.
 */
export class Atlas<T extends Charted<T>> {
  readonly all: T[] = []
  /** Their number is a power of two. */
  private buckets = Array<T | undefined>(64)

  get(x: number, y: number): T | undefined {
    let item = this.buckets[this.bucketOf(x, y)]
    while (item && (item.x !== x || item.y !== y)) item = item.next
    return item
  }

  add(item: T): void {
    item.index = this.all.push(item) - 1
    if (2 * this.all.length <= this.buckets.length) return this.file(item)
    this.buckets = Array(4 * this.buckets.length)
    for (const each of this.all) this.file(each)
  }

  delete(item: T): void {
    const last = this.all.pop() as T
    if (last !== item) this.all[(last.index = item.index)] = last
    const bucket = this.bucketOf(item.x, item.y)
    let before = this.buckets[bucket] as T
    if (before === item) return void (this.buckets[bucket] = item.next)
    while (before.next !== item) before = before.next as T
    before.next = item.next
  }

  /** It goes through the area or through the items, whichever are fewer. */
  forEachIn({ x, y, width, height }: Rect, visit: (item: T) => void): void {
    const [left, top, right, bottom] = [blockCorner(x), blockCorner(y), x + width, y + height]
    if (this.all.length * BLOCK_SIZE ** 2 < (right - left) * (bottom - top)) {
      for (const item of this.all) {
        if (item.x >= left && item.x < right && item.y >= top && item.y < bottom) visit(item)
      }
      return
    }
    for (let row = top; row < bottom; row += BLOCK_SIZE) {
      for (let column = left; column < right; column += BLOCK_SIZE) {
        const item = this.get(column, row)
        if (item) visit(item)
      }
    }
  }

  private file(item: T): void {
    const bucket = this.bucketOf(item.x, item.y)
    item.next = this.buckets[bucket]
    this.buckets[bucket] = item
  }

  private bucketOf(x: number, y: number): number {
    const hash = Math.imul(x ^ (x / 2 ** 32) ^ Math.imul(y ^ (y / 2 ** 32), MIX), MIX)
    return hash >>> (Math.clz32(this.buckets.length) + 1)
  }
}
