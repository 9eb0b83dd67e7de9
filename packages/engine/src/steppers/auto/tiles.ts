import { LEAF_SIZE, type CellTree } from '../../pattern/tree'

/** So few tiles are cheap whatever is in them. */
const FEW_TILES = 2 ** 14

/** About how many 32×32 tiles the cells would take, in time linear in the tree's stored size. */
export function countTiles({ nodes, occupied }: CellTree): number {
  const tiles = new Float64Array(nodes.length / 4)
  // Children are numbered before their parents, and a node of leaves is the size of a tile.
  nodes.forEach((child, index) => {
    tiles[index >> 2] = child < 0 ? 1 : tiles[index >> 2] + tiles[child]
  })
  return occupied < 0 ? 1 : tiles[occupied]
}

/** How many distinct squares a tree stores. */
const countSquares = ({ nodes, leaves }: CellTree): number =>
  nodes.length / 4 + leaves.length / LEAF_SIZE

/** How large some cells are: in the distinct squares of their tree, and in tiles. */
export interface Bulk {
  readonly squares: number
  readonly tiles: number
}

export const bulkOf = (tree: CellTree): Bulk => ({
  squares: countSquares(tree),
  tiles: countTiles(tree),
})

/** Whether tiles would hold the cells in something like the room that the tree does. */
export const suitsTiles = ({ squares, tiles }: Bulk, tilesPerSquare: number): boolean =>
  tiles <= Math.max(FEW_TILES, tilesPerSquare * squares)
