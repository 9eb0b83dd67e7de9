import { forEachLeaf } from '../../pattern/forEachLeaf'
import { LEAF_SIZE, type CellTree } from '../../pattern/tree'
import type { AnyGrid } from '../../topology/grid'
import type { Rect } from '../../topology/rect'
import { modulo, wrapCell, type Point } from '../../topology/wrap'

/** A piece's cells stand for those at `source`, all in one tile. Past a dead edge there is none. */
export type VisitPiece = (piece: Rect, source: Point | null) => void

/**
 * Cuts an area that may reach past the board wherever a tile ends or an edge is crossed. What lies
 * past a mirrored one comes cell by cell.
 */
export function forEachPiece(
  grid: AnyGrid | undefined,
  tileSize: number,
  area: Rect,
  visit: VisitPiece,
): void {
  const { columns, rows } = grid ?? {}
  const [right, bottom] = [area.x + area.width, area.y + area.height]
  const mirrors = grid && grid.topology !== 'torus' && grid.topology !== 'bounded'
  const toEdge = (position: number, side = 0): number =>
    side ? side - modulo(position, side) : Infinity
  const toEnd = (position: number, side?: number): number =>
    Math.min(toEdge(position, side), tileSize - (position & (tileSize - 1)))

  for (let { y } = area, band = 0; y < bottom; y += band, band = 0) {
    for (let { x } = area, width; x < right; x += width) {
      const source = wrapCell(grid, x, y)
      width = Math.min(right - x, toEdge(x, columns))
      let height = Math.min(band || bottom - y, toEdge(y, rows))
      if (source) {
        const most = mirrors && (source.x !== x || source.y !== y) ? 1 : Infinity
        width = Math.min(width, most, toEnd(source.x, columns))
        height = Math.min(height, most, toEnd(source.y, rows))
      }
      visit({ x, y, width, height }, source)
      // The first piece sets the height of its band. A later one may fall short of it.
      band ||= height
      if (height < band) {
        forEachPiece(grid, tileSize, { x, y: y + height, width, height: band - height }, visit)
      }
    }
  }
}

/** Visits a tree's cells a bit plane at a time, in short rows that are not empty and stay in one tile. */
export function forEachRow(
  tree: CellTree,
  tileSize: number,
  visit: (x: number, y: number, bits: number, plane: number) => void,
): void {
  tree.planes.forEach((root, plane) =>
    forEachLeaf(tree, root, (left, top, firstRow) => {
      const leaf = { x: left, y: top, width: LEAF_SIZE, height: LEAF_SIZE }
      forEachPiece(undefined, tileSize, leaf, ({ x, y, width, height }) => {
        for (let row = y; row < y + height; row++) {
          const bits = (tree.leaves[firstRow + (row - top)] >> (x - left)) & ((1 << width) - 1)
          if (bits) visit(x, row, bits, plane)
        }
      })
    }),
  )
}
