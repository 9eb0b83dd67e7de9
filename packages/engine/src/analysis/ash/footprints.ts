import type { Point } from '../../topology/wrap'
import { EVER, FIRST, hashOf, LAST, type Field } from './field'

const PATCH_SIZE = 16
const BUCKET_SIZE = 32

/** Some places within a square, and the generations in which they had a say. */
export interface Patch {
  /** The square's corner. */
  readonly x: number
  readonly y: number
  /** With the leftmost place in bit 0. */
  readonly rows: number[]
  /** The box round the places, within the square. */
  left: number
  top: number
  right: number
  bottom: number
  first: number
  last: number
}

function emptyPatch(x: number, y: number): Patch {
  const rows = new Array<number>(PATCH_SIZE).fill(0)
  return {
    x,
    y,
    rows,
    left: PATCH_SIZE,
    top: PATCH_SIZE,
    right: 0,
    bottom: 0,
    first: EVER,
    last: 0,
  }
}

/**
 * The sites that had a say, counted from `origin`. One patch has its corner at `cornerX, cornerY`, which
 * by default puts all of a small object's sites in it.
 */
export function footprintOf(
  field: Field,
  origin: Point,
  cornerX = origin.x - PATCH_SIZE / 2,
  cornerY = origin.y - 3,
): Patch[] {
  const patches = new Map<string, Patch>()
  const patchAt = (x: number, y: number): Patch => {
    const key = `${x},${y}`
    const patch = patches.get(key) ?? emptyPatch(x, y)
    patches.set(key, patch)
    return patch
  }
  let patch: Patch | undefined
  field.forEachSite((site, siteX, siteY) => {
    const first = field.records[site + FIRST]
    const last = field.records[site + LAST]
    if (first < 0) return
    const column = (siteX - cornerX) & (PATCH_SIZE - 1)
    const row = (siteY - cornerY) & (PATCH_SIZE - 1)
    const x = siteX - column - origin.x
    const y = siteY - row - origin.y
    if (patch?.x !== x || patch.y !== y) patch = patchAt(x, y)
    patch.rows[row] |= 1 << column
    if (column < patch.left) patch.left = column
    if (column > patch.right) patch.right = column
    if (row < patch.top) patch.top = row
    if (row > patch.bottom) patch.bottom = row
    if (first < patch.first) patch.first = first
    if (last > patch.last) patch.last = last
  })
  return [...patches.values()]
}

/** A patch in its place. */
interface Claim {
  readonly owner: number
  readonly patch: Patch
  readonly x: number
  readonly y: number
  readonly next: Claim | undefined
}

/** Footprints with owners, kept by place, so that each is compared only with those near it. */
export class Claims {
  /** How many patches have been stored or compared. */
  work = 0
  /** Far places may share a bucket, which costs only a comparison. */
  private readonly buckets = new Map<number, Claim>()

  constructor(private readonly onClash: (owner: number, other: number) => void) {}

  /** With a margin, it also clashes with whatever comes that near. */
  add(owner: number, footprint: readonly Patch[], left: number, top: number, margin = 0): void {
    for (let index = 0; index < footprint.length; index++) {
      const patch = footprint[index]
      const x = left + patch.x
      const y = top + patch.y
      const firstColumn = Math.floor((x + patch.left - margin) / BUCKET_SIZE)
      const firstRow = Math.floor((y + patch.top - margin) / BUCKET_SIZE)
      for (let row = firstRow; row * BUCKET_SIZE <= y + patch.bottom + margin; row++) {
        for (let column = firstColumn; column * BUCKET_SIZE <= x + patch.right + margin; column++) {
          const key = hashOf(column, row)
          const claim = { owner, patch, x, y, next: this.buckets.get(key) }
          this.buckets.set(key, claim)
          this.work++
          for (let other = claim.next; other; other = other.next, this.work++) {
            if (other.owner !== owner && clash(claim, other, margin))
              this.onClash(owner, other.owner)
          }
        }
      }
    }
  }
}

function clash({ patch: a, x, y }: Claim, other: Claim, margin: number): boolean {
  const b = other.patch
  const dx = other.x - x
  const dy = other.y - y
  if (dx + b.left > a.right + margin || dx + b.right < a.left - margin) return false
  if (dy + b.top > a.bottom + margin || dy + b.bottom < a.top - margin) return false
  if (margin > 0) return true
  if (a.first > b.last || b.first > a.last) return false
  for (let row = Math.max(a.top, dy + b.top); row <= Math.min(a.bottom, dy + b.bottom); row++) {
    if ((a.rows[row] << (PATCH_SIZE - 1)) & (b.rows[row - dy] << (dx + PATCH_SIZE - 1))) return true
  }
  return false
}
