import { middleFrom } from '@engine/pictures'
import type { Pane } from '../../board/core/camera/camera'
import type { Camera } from '../../board/core/store/state'
import { toCss, type Rgba } from '../../render/rgba'
import type { Count } from './countNeighbours'

/** How counts look. */
export interface CountStyle {
  /** The usual colour of a live cell. */
  ink: Rgba
  /** Those of the ring on a cell that will be born, and the cross on one that will die. */
  hints?: { born: Rgba; dies: Rgba }
  fontFamily: string
}

const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })))

/** Writes counts on a clear canvas. Cells that look alike share one small picture, since text is slow to draw. */
export function drawCounts(
  context: CanvasRenderingContext2D,
  counts: Count[],
  { camera, size }: { camera: Camera; size: Pane },
  style: CountStyle,
): void {
  const { width, height } = context.canvas
  const scale = (camera.zoom * width) / size.width
  // Only a square has room in its corners.
  const side = Math.round(scale * (size.lattice?.shapeAt ? 0.9 : 1))
  const stamps = new Map<number, HTMLCanvasElement>()
  for (const count of counts) {
    const key = 4 * count.neighbours + 2 * Number(count.alive) + Number(count.aliveNext)
    const stamp = stamps.get(key) ?? stampOf(count, side, style)
    stamps.set(key, stamp)
    const { x, y } = middleFrom(camera, count.x, count.y, size.lattice)
    const [left, top] = [x * scale + (width - side) / 2, y * scale + (height - side) / 2]
    context.drawImage(stamp, Math.round(left), Math.round(top))
  }
}

function stampOf(count: Count, side: number, style: CountStyle): HTMLCanvasElement {
  const { neighbours, alive, aliveNext } = count
  const { ink, hints, fontFamily } = style
  const stamp = Object.assign(document.createElement('canvas'), { width: side, height: side })
  const context = stamp.getContext('2d') as CanvasRenderingContext2D
  const isLight = 0.3 * ink[0] + 0.6 * ink[1] + 0.1 * ink[2] > 128
  const paper = isLight ? 'black' : 'white'
  context.translate(side / 2, side / 2)
  context.lineCap = context.lineJoin = 'round'

  // An outline in the opposite colour keeps a number or a hint legible on a cell of any colour.
  const [fill, outline] = alive ? [paper, toCss(ink)] : [toCss(ink), paper]

  if (hints && alive !== aliveNext) {
    const [path, color] = alive ? [cross(side), hints.dies] : [ring(side), hints.born]
    const stroke = (strokeStyle: string, lineWidth: number): void =>
      Object.assign(context, { strokeStyle, lineWidth }).stroke(path)
    stroke(outline, side / 14 + 2)
    stroke(toCss(color), side / 14)
  }

  const text = String(neighbours)
  context.font = `600 ${side / (1.5 + 0.35 * text.length)}px ${fontFamily}`
  context.textAlign = 'center'
  const baseline = context.measureText('0').actualBoundingBoxAscent / 2
  context.lineWidth = Math.min(3, side / 10)
  context.strokeStyle = outline
  context.fillStyle = fill
  if (!alive && !neighbours) context.globalAlpha = 0.2
  else context.strokeText(text, 0, baseline)
  context.fillText(text, 0, baseline)
  return stamp
}

function ring(side: number): Path2D {
  const path = new Path2D()
  path.arc(0, 0, 0.39 * side, 0, 2 * Math.PI)
  return path
}

/** Its middle is left out, for the number. */
function cross(side: number): Path2D {
  const path = new Path2D()
  for (const { x, y } of CORNERS) {
    path.moveTo(0.23 * side * x, 0.23 * side * y)
    path.lineTo(0.38 * side * x, 0.38 * side * y)
  }
  return path
}
