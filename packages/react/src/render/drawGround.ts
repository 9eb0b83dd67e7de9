import { gridRect, type Rect } from '@engine/topology'
import { visibleRect } from '../board/core/camera/camera'
import { gridOf } from '../board/core/store/selectors'
import type { Pen } from './pen'
import type { Scene } from './renderer'
import { toCss } from './rgba'

export const MIN_ZOOM_FOR_GRID = 6

/** The board's cells. Those of the plane or a tube reach past every coordinate. */
export const boardOf = ({ state }: Scene): Rect =>
  gridRect(gridOf(state) ?? { topology: 'bounded' })

export function drawOutside(pen: Pen, scene: Scene): void {
  pen.fillAround(boardOf(scene), toCss(scene.theme.outside))
}

export function drawGridLines(pen: Pen, scene: Scene): void {
  const { state, size, theme } = scene
  if (state.camera.zoom >= MIN_ZOOM_FOR_GRID)
    pen.grid(boardOf(scene), visibleRect(state.camera, size), toCss(theme.grid))
}
