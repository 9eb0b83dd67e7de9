import { parseCommonPattern } from '@engine/formats'
import { moveTo, sameCells, transformWithin, unwrapPattern } from '@engine/pattern'
import type { CellTree, PatternData } from '@engine/pattern'
import type { Rect } from '@engine/topology'
import type { Board } from '../../board/board'
import type { Entry } from './entries'

/** No entry has more cells, and to identify so many would take long. */
const MOST_CELLS = 5000

/** Some selected cells, with the engine's name for them, which holds in any phase. */
export interface Shape {
  tree: CellTree
  name?: string
}

export async function shapeIn(board: Board, selection: Rect): Promise<Shape> {
  const { tree } = unwrapPattern(await board.getPattern(selection))
  if (tree.population > MOST_CELLS) return { tree }
  // Under a rule that cannot be analysed, the cells can still be compared.
  const { name } = await board.identify(selection).catch(() => ({ name: undefined }))
  return { tree, name }
}

function isDrawnAs({ rle, width, height }: Entry, tree: CellTree): boolean {
  if (!tree.bounds || tree.bounds.width * tree.bounds.height !== width * height) return false
  const wanted = moveTo(tree, 0, 0)
  let drawn = (parseCommonPattern(rle) as PatternData).tree
  for (let turn = 1; turn <= 8; turn++) {
    if (sameCells(moveTo(drawn, 0, 0), wanted)) return true
    drawn = transformWithin(
      drawn,
      drawn.bounds as Rect,
      turn % 4 ? 'rotate-right' : 'flip-vertical',
    )
  }
  return false
}

/** The entries that have the shape's name, or its very cells in any orientation, as a mere example may. */
export const byShape = (entries: readonly Entry[], { name, tree }: Shape): Entry[] =>
  entries.filter((entry) => entry.name === name || isDrawnAs(entry, tree))
