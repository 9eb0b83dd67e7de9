import { cellAt, unwrapPattern, type CellTree } from '@engine/pattern'
import { ruleOf, traitsOf } from '@engine/rules'
import { containsCell, gridRect, intersection } from '@engine/topology'
import { visibleRect, type Pane } from '../../board/core/camera/camera'
import type { Core } from '../../board/core/core'
import { gridOf } from '../../board/core/store/selectors'
import type { Insides } from '../../board/createBoard'
import { countNeighbours, hasCounts, type Count } from './countNeighbours'

/** The CSS pixels that a cell needs for a count of one digit, and for each further digit. */
const [LEAST_ZOOM, ZOOM_A_DIGIT] = [14, 8]
/** A view with more neighbours than this, over all its cells, cannot be counted within a frame or two. */
const MAX_NEIGHBOURS = 2 ** 21
/** A running board with more cells than this is not copied at each frame. */
const MAX_POPULATION_TO_COPY = 2 ** 16

/**
 * Returns a function that counts the cells in view, if they are large enough to write on. It reads the
 * frame on show. Neighbours beyond that, as across a joined edge, need a copy of the board: their cells
 * are left out until it has come, which `onCopy` announces.
 */
export function countsInView(board: Insides, onCopy: () => void): (size: Pane) => Count[] {
  const { store, rules } = board
  let copy: { tree: CellTree; revision: number; generation: number } | undefined

  async function takeCopy({ driver }: Core): Promise<void> {
    const { tree, generation } = await driver.save()
    copy = { tree, generation, revision: store.getState().revision }
    // A jump that was cut short may leave the cells ahead of the frame, which then draws by itself.
    if (generation === store.getState().generation) onCopy()
  }

  return (size) => {
    const state = store.getState()
    const { camera, bounds, revision, generation } = state
    if (camera.zoom < LEAST_ZOOM) return []
    const rule = ruleOf(unwrapPattern(state.runStart), rules.families)
    if (!hasCounts(rule)) return []
    const grid = gridOf(state)
    const region = intersection(
      visibleRect(camera, size),
      gridRect(grid ?? { topology: 'bounded' }),
    )
    if (!region) return []
    const most = traitsOf(rule).neighbours.length
    if (camera.zoom < LEAST_ZOOM + ZOOM_A_DIGIT * (String(most).length - 1)) return []
    if (most * region.width * region.height > MAX_NEIGHBOURS) return []

    const tree = copy?.revision === revision && copy.generation === generation && copy.tree
    const beyondFrame = (x: number, y: number): number | undefined => {
      if (!bounds || !containsCell(bounds, x, y)) return 0
      return tree ? cellAt(tree, x, y) : undefined
    }
    const counts = countNeighbours(
      { rule, grid, generation, cellAt: (x, y) => state.cellAt(x, y) ?? beyondFrame(x, y) },
      region,
    )
    const mayCopy = !state.running || state.population <= MAX_POPULATION_TO_COPY
    if (counts.length < region.width * region.height && mayCopy) board.inTurn('upkeep', takeCopy)
    return counts
  }
}
