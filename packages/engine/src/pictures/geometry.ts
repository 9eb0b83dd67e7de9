/** How cells are drawn, in a picture or on a board. */
export interface CellStyle {
  /** The default is 'square', which is a hexagon or a triangle where the rule's cells are. */
  shape?: 'square' | 'rounded' | 'circle'
  /** The space between cells, as a share of a cell from 0 to 0.9. The default is 0 for squares, and else 0.1. */
  gap?: number
  /** Any CSS colour for a cell that is not dead, or undefined for the usual one. */
  color?: (x: number, y: number, state: number) => string | undefined
}

/** Each shape's corner radius, as a share of its side. */
export const CORNERS = { square: 0, rounded: 0.25, circle: 0.5 }

export const gapOf = ({ shape = 'square', gap = CORNERS[shape] && 0.1 }: CellStyle): number => gap

/** Whether cells fill their places, and so merge with their neighbours. */
export const isSolid = (style: CellStyle): boolean =>
  !gapOf(style) && !CORNERS[style.shape ?? 'square']

/** As SVG path data, which a canvas reads too. It starts half a width left of, and above, the cell's middle. */
export function cellOutline(style: CellStyle): string {
  const gap = gapOf(style)
  const radius = (1 - gap) * CORNERS[style.shape ?? 'square']
  const [r, side, left, top] = [radius, 1 - gap - 2 * radius, gap / 2 + radius, gap / 2].map(
    (length) => +length.toFixed(3),
  )
  const turn = (dx: number, dy: number): string => (r ? `a${r} ${r} 0 0 1 ${dx} ${dy}` : '')
  return `m${left} ${top}h${side}${turn(r, r)}v${side}${turn(-r, r)}h${-side}${turn(-r, -r)}v${-side}${turn(r, -r)}z`
}
