import { wrapCell, type Point, type Rect } from '@engine/topology'
import { hasKeyboardCursor } from '../board/core/store/cursor'
import { brushCorner, isLocked } from '../board/core/store/selectors'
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
}

/** Draws what lies over the cells: a stroke, the selection, the inspected cell, and the ghost. */
export function drawOverlay(
  pen: Pen,
  { state, theme }: Scene,
  { stroke, destination }: Sketch,
  renderer: Renderer,
): void {
  const { selection, inspection, cursor } = state
  const accent = (opacity: number): string => toCss(theme.accent, opacity)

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
  const edits = !isLocked(state)
  if (edits && state.tool === 'draw' && (state.pasting || !state.cellAt(cursor.x, cursor.y)))
    drawGhost(pen, renderer, state, brushCorner(state, cursor), accent(0.55))
  if (hasKeyboardCursor(state)) outline(pen, cellRect(cursor), accent(1), 2)
  else if (state.inspecting || (edits && state.tool !== 'pan'))
    outline(pen, cellRect(cursor), accent(0.7), 1)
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
