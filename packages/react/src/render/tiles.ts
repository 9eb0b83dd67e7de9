import { middleFrom, slantOf } from '@engine/pictures'
import type { Point } from '@engine/topology'
import type { Pen } from './pen'

/**
 * A fill that repeats what `draw` makes of one cell. That works in device pixels about the cell's
 * middle, and is told of a cell that is like it.
 */
export function tilesOf(
  pen: Pen,
  near: Point,
  draw: (context: CanvasRenderingContext2D, x: number, y: number) => void,
): CanvasPattern | string {
  const { scale, lattice } = pen
  // Every lattice repeats after two columns and two rows.
  const [width, height] = [2 * scale, 2 * slantOf(lattice)[1] * scale]
  const tile = document.createElement('canvas')
  tile.width = 2 * Math.ceil(scale)
  tile.height = 2 * Math.ceil(height / 2)
  const context = tile.getContext('2d') as CanvasRenderingContext2D
  const [across, down] = [tile.width / width, tile.height / height]
  for (let row = -1; row <= 2; row++) {
    for (let column = -1; column <= 3; column++) {
      const { x, y } = middleFrom({ x: 0.5, y: 0.5 }, column, row, lattice)
      const middle = [(x + 0.5) * scale * across, (y + 0.5) * scale * down] as const
      context.setTransform(across, 0, 0, down, ...middle)
      draw(context, column, row)
    }
  }
  const [left, top] = pen.at(near.x - (near.x % 2), near.y - (near.y % 2))
  const tiles = context.createPattern(tile, 'repeat')
  tiles?.setTransform({ a: 1 / across, d: 1 / down, e: left % width, f: top % height })
  return tiles ?? 'transparent'
}
