import type { CellShape } from '../topology/lattices/lattice'
import { cellOutline, CORNERS, gapOf, type CellStyle } from './geometry'
import { project, type Lattice } from './lattice'

/** As `cellOutline`, for a cell of any shape. Circles stay circles. */
export function outlineOf(style: CellStyle, lattice?: Lattice, cell?: CellShape): string {
  const { shape = 'square' } = style
  if (!cell || shape === 'circle') return cellOutline(style)
  const [{ corners }, size, curved] = [cell, 1 - gapOf(style), CORNERS[shape]]
  const seen = corners.map(([x, y]) => project(x * size, y * size, lattice))
  /** The point a share of the way along a side. */
  const along = (side: number, share: number): number[] =>
    (['x', 'y'] as const).map(
      (axis) =>
        seen[side % seen.length][axis] * (1 - share) + seen[(side + 1) % seen.length][axis] * share,
    )
  const step = (from: number[], to: number[]): string =>
    to.map((end, axis) => +(+end.toFixed(3) - +from[axis].toFixed(3)).toFixed(3)).join(' ')
  // Each corner is a curve that takes a share of the sides that meet there.
  const sides = seen.map((_, side) => {
    const end = along(side, 1 - curved)
    const turn = `q${step(end, along(side, 1))} ${step(end, along(side + 1, curved))}`
    return `l${step(along(side, curved), end)}${curved ? turn : ''}`
  })
  return `m${step([-0.5, -0.5], along(0, curved))}${sides.slice(0, curved ? undefined : -1).join('')}z`
}
