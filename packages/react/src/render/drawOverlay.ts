import { wrapCell, type Point, type Rect } from '@engine/topology'
import { centreOf } from '../board/core/document/symmetry'
import { hasKeyboardCursor } from '../board/core/store/cursor'
import { brushCorner, isDrawing, isLocked } from '../board/core/store/selectors'
import type { BoardState } from '../board/core/store/state'
import { cellRect, type Pen } from './pen'
import type { Renderer, Scene } from './renderer'
import { toCss } from './rgba'
import { colorOf } from './shading'

/** A larger brush shows as an outline only. */
const MAX_GHOST_CELLS = 20_000

/** What a gesture shows while it lasts. The cells change only when it ends, so it can be cancelled. */
export interface Sketch {
  stroke?: { cells: Point[]; state: number }
  /** Where a dragged selection will land. */
  destination?: Rect
  /** The cells that the line, box or fill tool would set. */
  shape?: Point[]
}

/** Draws what lies over the cells: the axes, a stroke or a shape, the selection, the inspected cell, and the ghost. */
export function drawOverlay(
  pen: Pen,
  { state, theme }: Scene,
  { stroke, destination, shape }: Sketch,
  renderer: Renderer,
): void {
  const { selection, inspection, cursor } = state
  const accent = (opacity: number): string => toCss(theme.accent, opacity)
  const edits = !isLocked(state)

  if (edits && isDrawing(state)) drawAxes(pen, state, accent(0.8))
  if (edits && shape) renderer.fill(pen, shape, accent(0.55))
  if (stroke) {
    const ink = colorOf(stroke.state, stroke.state, { ...state, theme })
    renderer.fill(pen, stroke.cells, toCss(ink))
  }
  for (const region of [selection, destination]) {
    if (!region) continue
    pen.fill([region], accent(0.16))
    outline(pen, region, accent(1), 1)
  }
  if (inspection) {
    renderer.fill(pen, inspection.neighbours, accent(0.85))
    outline(pen, cellRect(inspection), toCss(theme.dying), 2)
  }
  if (!cursor || stroke || destination) return
  if (edits && state.tool === 'draw' && (state.pasting || !state.cellAt(cursor.x, cursor.y)))
    drawGhost(pen, renderer, state, brushCorner(state, cursor), accent(0.55))
  if (hasKeyboardCursor(state)) outline(pen, cellRect(cursor), accent(1), 2)
  else if (state.inspecting || (edits && state.tool !== 'pan'))
    outline(pen, cellRect(cursor), accent(0.7), 1)
}

/** A mirror shows as its own line, and a turn as the two lines that cross at its centre. */
function drawAxes(pen: Pen, state: BoardState, color: string): void {
  const { symmetry } = state
  if (symmetry === 'none') return
  const { context, ratio, scale } = pen
  const { x, y } = centreOf(state)
  const [left, top] = pen.at(x, y).map((pixel) => Math.round(pixel + scale / 2 - ratio))
  context.fillStyle = color
  if (symmetry !== 'mirror-y') context.fillRect(left, 0, 2 * ratio, context.canvas.height)
  if (symmetry !== 'mirror-x') context.fillRect(0, top, context.canvas.width, 2 * ratio)
}

function drawGhost(
  pen: Pen,
  renderer: Renderer,
  { brush, grid }: BoardState,
  at: Point,
  color: string,
): void {
  const bounds = brush?.bounds
  if (!bounds) return
  if (brush.population > MAX_GHOST_CELLS) return outline(pen, { ...bounds, ...at }, color, 1)
  const landings = [...brush.cells()].flatMap(
    ([x, y]) => wrapCell(grid ?? undefined, at.x + (x - bounds.x), at.y + (y - bounds.y)) ?? [],
  )
  renderer.fill(pen, landings, color)
}

/** A line `thickness` CSS pixels wide, just outside the rectangle. */
function outline(pen: Pen, rect: Rect, color: string, thickness: number): void {
  const { context } = pen
  const line = Math.max(1, Math.round(thickness * pen.ratio))
  context.strokeStyle = color
  context.lineWidth = line
  context.beginPath()
  pen.trace(rect, line)
  context.stroke()
}
