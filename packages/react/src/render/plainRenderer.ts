import { Bitmap } from './bitmap'
import { watchedCanvas } from './canvases'
import { drawGridLines, drawOutside } from './drawGround'
import { cellRect } from './pen'
import type { Renderer, Scene } from './renderer'
import { groundOf } from './shading'
import { toCss } from './rgba'

/** Whether two scenes have the same cells in the same colours, wherever the camera is. */
export const sameCells = (a: Scene, b?: Scene): boolean =>
  a.frame === b?.frame && a.state.colorMode === b.state.colorMode && a.theme === b.theme

/** Cells with no gaps, as one enlarged bitmap. */
export function createPlainRenderer(): Renderer {
  const bitmap = new Bitmap()
  watchedCanvas(bitmap.canvas)
  let painted: Scene | undefined
  return {
    draw(pen, scene) {
      const { frame, state, theme } = scene
      const { x, y, columns, rows, level } = frame.viewport
      const { colorMode, states } = state
      const shading = { theme, colorMode, states, zoomedOut: level > 0 && !theme.inks }
      if (!sameCells(scene, painted)) bitmap.paint(frame, shading)
      painted = scene

      const area = { x, y, width: columns * 2 ** level, height: rows * 2 ** level }
      pen.fillAround(area, toCss(groundOf(shading)))
      if (columns && rows) pen.stretch(bitmap.canvas, area)
      drawOutside(pen, scene)
      drawGridLines(pen, scene)
    },
    fill: (pen, cells, color) => pen.fill(cells.map(cellRect), color),
  }
}
