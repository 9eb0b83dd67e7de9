import { cellAround, type Lattice } from '@engine/pictures'
import type { Point } from '@engine/topology'
import { onBoard } from '../board/core/document/regions'
import { gridOf, stateDrawnOver } from '../board/core/store/selectors'
import type { Tool } from '../board/core/store/state'
import { activate, type Gesture, type Spot, type InputTarget } from './gesture'
import { mayChange } from './locks'

/** Sketches a line, and sets its cells at the end. A drawing stroke that starts on a live cell erases. */
export function strokeTool({ board, setSketch }: InputTarget, start: Spot, tool: Tool): Gesture {
  const before = board.getState()
  const state =
    tool === 'erase' ? 0 : stateDrawnOver(before, before.cellAt(start.cell.x, start.cell.y))
  const cells: Point[] = []
  let last = start.cell
  const extend = (to: Point): void => {
    for (const cell of line(last, to, before.lattice))
      if (onBoard(cell, gridOf(board.getState())) && mayChange(board, cell)) cells.push(cell)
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

/** The cells from one to another, with no gap. */
function line(from: Point, to: Point, lattice: Lattice): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  // A hexagon has no neighbour up and to the right, so a step that way takes two.
  const steps = Math.max(...[dx, dy, lattice === 'square' ? 0 : dx - dy].map(Math.abs))
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = (length: number): number => 0.5 + (length * step) / (steps || 1)
    const { x, y } = cellAround({ x: along(dx), y: along(dy) }, lattice)
    return { x: from.x + x, y: from.y + y }
  })
}
