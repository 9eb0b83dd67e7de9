import { grown, intersection, type Point } from '@engine/topology'
import { visibleRect } from '../../board/core/camera/camera'
import { boardOf, MIN_ZOOM_FOR_GRID } from '../drawGround'
import type { Pen } from '../pen'
import type { Scene } from '../renderer'
import { toCss } from '../rgba'
import type { Palette } from './palette'

/** Draws a script's border round the board, and its grid's bold lines, which count from `origin`. */
export function drawRulings(
  pen: Pen,
  scene: Scene,
  { border, bold }: Palette,
  origin: Point,
): void {
  const [{ context }, { state, size, look }, board] = [pen, scene, boardOf(scene)]
  if (border) {
    context.beginPath()
    pen.trace(grown(board, 1))
    pen.trace(board)
    context.fillStyle = toCss(border)
    context.fill('evenodd')
  }

  const seen = intersection(board, visibleRect(state.camera, size))
  if (!bold || !seen || look || pen.lattice || state.camera.zoom < MIN_ZOOM_FOR_GRID) return
  const [{ every }, thickness] = [bold, Math.max(1, Math.floor(pen.ratio))]
  const [left, top] = pen.at(seen.x, seen.y)
  const first = (from: number, through: number): number =>
    through + every * Math.ceil((from - through) / every)
  context.fillStyle = toCss(bold.color)
  for (let x = first(seen.x, origin.x); x < seen.x + seen.width; x += every)
    context.fillRect(Math.round(pen.at(x, 0)[0]), top, thickness, seen.height * pen.scale)
  for (let y = first(seen.y, origin.y); y < seen.y + seen.height; y += every)
    context.fillRect(left, Math.round(pen.at(0, y)[1]), seen.width * pen.scale, thickness)
}
