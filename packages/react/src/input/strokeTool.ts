import type { Tool } from '../board/store/state'
import { activate, withTools, type Gesture, type Spot, type Surface } from './gesture'

/** Draws or erases a line. A tap waits for no code. */
export function strokeTool(surface: Surface, start: Spot, tool: Tool): Gesture {
  const stroke = withTools(surface, ({ strokeGesture }) => strokeGesture(surface, start, tool))
  return {
    ...stroke,
    tap() {
      activate(surface.board, start.cell, tool)
      stroke.cancel?.()
    },
  }
}
