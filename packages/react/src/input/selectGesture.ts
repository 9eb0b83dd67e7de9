import { containsCell, type Point, type Rect } from '@engine/topology'
import { ontoBoard } from '../board/document/regions'
import type { Gesture, Spot, Surface } from './gesture'
import { mayChangeSelection } from './locks'
import { spanning } from './selectTool'

/** Drags out a new selection, or moves the one that it starts in. */
export function selectGesture(surface: Surface, start: Spot): Gesture {
  const { board } = surface
  const { selection } = board.getState()
  if (
    selection &&
    containsCell(selection, start.cell.x, start.cell.y) &&
    mayChangeSelection(board)
  ) {
    return moveGesture(surface, start.cell, selection)
  }
  return {
    drag: ({ cell }) => board.select(spanning(start.cell, cell)),
    tap: () => board.select(null),
    cancel: () => board.select(selection),
  }
}

function moveGesture({ board, setSketch }: Surface, start: Point, selection: Rect): Gesture {
  let destination = selection
  const finish = (): void => setSketch({})
  return {
    drag({ cell }) {
      const moved = {
        ...selection,
        x: selection.x + cell.x - start.x,
        y: selection.y + cell.y - start.y,
      }
      const { grid, tube } = board.getState()
      destination = ontoBoard(moved, grid ?? tube)
      setSketch({ destination })
    },
    drop() {
      if (!mayChangeSelection(board, () => destination)) return finish()
      board
        .moveSelection(destination.x - selection.x, destination.y - selection.y)
        .catch(board.report)
        .finally(finish)
    },
    cancel: finish,
  }
}
