/** A rectangle of cells. `x` and `y` are its top-left cell. */
export interface Rect {
  /** The leftmost column. */
  readonly x: number
  /** The top row. */
  readonly y: number
  /** How many columns it covers. */
  readonly width: number
  /** How many rows it covers. */
  readonly height: number
}

export const containsCell = (rect: Rect, x: number, y: number): boolean =>
  x >= rect.x && y >= rect.y && x - rect.x < rect.width && y - rect.y < rect.height

export const containsRect = (outer: Rect, inner: Rect): boolean =>
  containsCell(outer, inner.x, inner.y) &&
  containsCell(outer, inner.x + inner.width - 1, inner.y + inner.height - 1)

export const sameRect = (a: Rect | null, b: Rect | null): boolean =>
  a?.x === b?.x && a?.y === b?.y && a?.width === b?.width && a?.height === b?.height

export const overlaps = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

/** What two rectangles share, if anything. */
export function intersection(a: Rect, b: Rect): Rect | null {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)]
  const width = Math.min(a.x + a.width, b.x + b.width) - x
  const height = Math.min(a.y + a.height, b.y + b.height) - y
  return width > 0 && height > 0 ? { x, y, width, height } : null
}

/** A rectangle with a margin on every side. */
export const grown = ({ x, y, width, height }: Rect, across: number, down = across): Rect => ({
  x: x - across,
  y: y - down,
  width: width + 2 * across,
  height: height + 2 * down,
})
