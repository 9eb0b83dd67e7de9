import type { Point } from '@engine/topology'
import { onBoard, ontoBoard } from '../board/core/document/regions'
import { gridOf } from '../board/core/store/selectors'
import { cellRect } from '../render/pen'
import { activate, type Gesture, type InputTarget, type Spot } from './gesture'

/** Drags out a line or a box, or a fill's preview. A tap marks one end, as the space bar does. */
export function shapeTool({ board, store }: InputTarget, start: Spot): Gesture {
  const onto = ({ cell }: Spot): Point => ontoBoard(cellRect(cell), gridOf(store.getState()))
  const { span, tool } = store.getState()
  let to = start.cell
  // A finger cannot hover, so a fill shows its preview at the press.
  if (tool === 'fill' && onBoard(to, gridOf(store.getState()))) store.setSpan({ from: to, to })
  return {
    byCells: true,
    drag: (spot) => store.setSpan({ from: onto(start), to: (to = onto(spot)) }),
    tap: () => activate(board, to),
    // A key may have picked another tool meanwhile, which drops the span.
    drop: () => store.getState().span && activate(board, to),
    cancel: () => store.getState().span && store.setSpan(span),
  }
}
