import type { Point } from '@engine/topology'
import { line } from '../board/core/document/line'
import { stateDrawnOver } from '../board/core/store/selectors'
import type { Tool } from '../board/core/store/state'
import { activate, type Gesture, type Spot, type InputTarget } from './gesture'
import { drawnWith } from './locks'

/** Sketches a line, and sets its cells at the end. A drawing stroke that starts on a live cell erases. */
export function strokeTool({ board, setSketch }: InputTarget, start: Spot, tool: Tool): Gesture {
  const before = board.getState()
  const state =
    tool === 'erase' ? 0 : stateDrawnOver(before, before.cellAt(start.cell.x, start.cell.y))
  const cells: Point[] = []
  let last = start.cell
  const extend = (to: Point): void => {
    for (const cell of line(last, to, before.geometry)) cells.push(...drawnWith(board, cell))
    last = to
    setSketch({ stroke: { cells, state } })
  }
  const finish = (): void => setSketch({})

  extend(start.cell)
  return {
    byCells: true,
    drag: ({ cell }) => extend(cell),
    tap() {
      activate(board, start.cell, tool)
      finish()
    },
    drop() {
      if (cells.length === 0) return finish()
      // The sketch stays until the cells are there, so that the line never blinks.
      board
        .setCells(cells.map(({ x, y }) => [x, y, state]))
        .catch(board.report)
        .finally(finish)
    },
    cancel: finish,
  }
}
