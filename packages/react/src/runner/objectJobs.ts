import { findObjectsData, type FoundObject } from '@engine/analysis'
import { cellAt, cellsOf, crop, treeOf } from '@engine/pattern'
import type { CellTree, PatternData, Work } from '@engine/pattern'
import { everyStepper, Simulation } from '@engine/steppers'
import { containsCell, gridRect, grown, overlaps, wrapCell, type Rect } from '@engine/topology'

/** Among more cells than this, objects would be too many to label, and too slow to find. */
const MOST_CELLS = 20_000
const GENERATIONS_BETWEEN_YIELDS = 64

/** The objects in a region that nothing disturbs for so many generations. */
export function* settledObjects(
  cells: PatternData,
  region: Rect,
  generations: number,
): Work<FoundObject[]> {
  // Nothing crosses empty space faster than c/2, so what is further off cannot arrive in time.
  const tree = cellsNear(cells, region, generations / 2)
  if (tree.population > MOST_CELLS) return []
  const objects = yield* findObjectsData({ ...cells, tree }, { generations }, everyStepper)
  // A box that reaches past a torus's edge also lies along the opposite one.
  const isInRegion = (bounds: Rect): boolean => {
    const last = wrapCell(cells.grid, bounds.x + bounds.width - 1, bounds.y + bounds.height - 1)
    return overlaps(bounds, region) || (last !== null && containsCell(region, last.x, last.y))
  }
  return objects.filter(({ apgcode, bounds }) => apgcode && isInRegion(bounds))
}

/** The cells within a distance of a region, which may be across a joined edge. */
function cellsNear({ tree, grid }: PatternData, region: Rect, distance: number): CellTree {
  const reach = grown(region, distance)
  const near = crop(tree, reach)
  if (!grid || near.population === tree.population || near.population > MOST_CELLS) return near
  const [cells, board] = [[...cellsOf(near)], gridRect(grid)]
  for (let y = reach.y; y < reach.y + reach.height; y++) {
    for (let x = reach.x; x < reach.x + reach.width; x++) {
      const across = !containsCell(board, x, y) && wrapCell(grid, x, y)
      const state = across && cellAt(tree, across.x, across.y)
      if (state) cells.push([across.x, across.y, state])
    }
  }
  return treeOf(cells)
}

/** What a census would count so many generations from now, each in its place. */
export function* objectsAfter(cells: PatternData, generations: number): Work<FoundObject[]> {
  const run = new Simulation(cells, everyStepper)
  try {
    for (let done = 0; done < generations; done += GENERATIONS_BETWEEN_YIELDS) {
      run.advance(Math.min(GENERATIONS_BETWEEN_YIELDS, generations - done))
      yield 0
    }
    return yield* findObjectsData(run.snapshot(), {}, everyStepper)
  } finally {
    run.dispose()
  }
}
