import { containsCell, type Point, type Rect } from '@engine/topology'
import { landing } from '../board/core/store/selectors'
import type { Gesture, Spot, InputTarget } from './gesture'
import { mayChangeSelection } from './locks'

export const spanning = (a: Point, b: Point): Rect => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x) + 1,
  height: Math.abs(a.y - b.y) + 1,
})

/** Drags out a new selection, or moves the one that it starts in. */
export function selectTool(target: InputTarget, start: Spot): Gesture {
  const { board } = target
  const { selection } = board.getState()
  if (
    selection &&
    containsCell(selection, start.cell.x, start.cell.y) &&
    mayChangeSelection(board)
  ) {
    return moveGesture(target, start.cell, selection)
  }
  return {
    drag: ({ cell }) => board.select(spanning(start.cell, cell)),
    tap: () => board.select(null),
    cancel: () => board.select(selection),
  }
}

function moveGesture({ board, setSketch }: InputTarget, start: Point, selection: Rect): Gesture {
  let destination = selection
  const finish = (): void => setSketch({})
  return {
    drag({ cell }) {
      const moved = {
        ...selection,
        x: selection.x + cell.x - start.x,
        y: selection.y + cell.y - start.y,
      }
      destination = landing(board.getState(), selection, moved)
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
