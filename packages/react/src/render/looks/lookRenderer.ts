import { depthOf, outlineOf, project } from '@engine/pictures'
import type { Point } from '@engine/topology'
import { visibleRect } from '../../board/core/camera/camera'
import type { Shared } from '../../board/core/core'
import { deadFor } from '../../runner/frame'
import type { ColorProbe } from '../colorProbe'
import { boardOf, drawGridLines, drawOutside, MIN_ZOOM_FOR_GRID } from '../drawGround'
import type { Pen } from '../pen'
import { sameCells } from '../plainRenderer'
import type { Look, Renderer, Scene } from '../renderer'
import { pack, toCss, type Rgba } from '../rgba'
import { groundOf, shadingFor } from '../shading'
import { tilesOf } from '../tiles'
import { CellPainter, trailStrength } from './cellPainter'
import { checkLook } from './checkLook'
import { inkOf } from './inkOf'
import { fillCell, shapeOf, type Placement } from './shape'

const CLEAR: Rgba = [0, 0, 0, 0]
const TRAIL_COLORS = { mono: 'cell', age: 'mature', change: 'death' } as const
/** A dead cell's shape covers more than grid lines do, and so is fainter. */
const DEAD_CELL_OPACITY = 0.55

type ShapeAt = (x: number, y: number) => Path2D

/** Draws a board that has a look. Zoomed out, or if the look is at fault, it draws a plain one. */
export class LookRenderer implements Renderer {
  readonly #painter = new CellPainter()
  #painted?: Scene
  #shapeAt?: ShapeAt
  /** What was last reported, which every frame would find again. */
  #fault?: string

  constructor(
    private readonly board: Shared,
    private readonly probe: ColorProbe,
    private readonly plain: Renderer,
  ) {}

  draw(pen: Pen, scene: Scene): void {
    const { frame, look = {} } = scene
    const styled =
      frame.viewport.level === 0 && frame.cells.length > 0 && this.#prepare(scene, look)
    this.#shapeAt = styled ? shapesOf(look, pen) : undefined
    if (!styled) return this.plain.draw(pen, scene)

    const { context } = pen
    const { x, y } = frame.viewport
    const placement = placementAt(pen, x, y, this.#shapeAt)
    context.fillStyle = toCss(groundOf({ ...scene, ...scene.state }))
    context.fillRect(0, 0, context.canvas.width, context.canvas.height)
    if (this.#shapeAt) drawDeadCells(pen, scene, this.#shapeAt)
    this.#painter.draw(context, placement, look.glow, (picture, margin, smooth) => {
      const { width, height } = picture
      pen.stretch(picture, { x: x - margin, y: y - margin, width, height }, smooth)
    })
    drawOutside(pen, scene)
    if (!this.#shapeAt) drawGridLines(pen, scene)
  }

  fill(pen: Pen, cells: readonly Point[], color: string): void {
    const [{ context }, shapeAt] = [pen, this.#shapeAt]
    if (!shapeAt) return this.plain.fill(pen, cells, color)
    context.fillStyle = color
    for (const { x, y } of cells)
      fillCell(context, placementAt(pen, x, y, shapeAt), shapeAt(x, y), 0, 0)
    context.resetTransform()
  }

  release(): void {
    this.board.view.setTrail(this, 0)
    this.#mend()
  }

  /** Says whether the look is sound. */
  #prepare(scene: Scene, look: Look): boolean {
    const { trail = 0, color } = look
    const [last, { notices, view }] = [this.#painted, this.board]
    try {
      checkLook(look)
      const unchanged = trail === (last?.look?.trail ?? 0) && color === last?.look?.color
      view.setTrail(this, trail)
      if (!unchanged || !sameCells(scene, last)) this.#paint(scene, look)
      this.#painted = scene
      this.#mend()
    } catch (error) {
      if (this.#fault !== String(error)) notices.report(notices.failed('look', error))
      this.#painted = undefined
      this.#fault = String(error)
    }
    return !this.#fault
  }

  #mend(): void {
    if (this.#fault) this.board.notices.succeeded('look')
    this.#fault = undefined
  }

  #paint({ frame, state: { colorMode, states }, theme }: Scene, { trail = 0, color }: Look): void {
    const { cells, trace, generation } = frame
    const { x, y, columns, rows } = frame.viewport
    const groundless = { ...theme, background: CLEAR, 'change-background': CLEAR }
    const usual = shadingFor({ theme: groundless, colorMode, states, zoomedOut: false }, generation)
    const trailInk = pack(theme[TRAIL_COLORS[colorMode]])
    const ownInk = (index: number, state: number): number | undefined =>
      color &&
      inkOf(this.probe, color(x + (index % columns), y + Math.floor(index / columns), state))

    this.#painter.clear(columns, rows)
    for (let index = 0; index < cells.length; index++) {
      const [state, past] = [cells[index], trace ? trace.pasts[index] : 0]
      if (!state && !past) continue
      const ink = usual[(state << 8) | past]
      if (state) this.#painter.set(index, ownInk(index, state) ?? ink)
      else if (ink) this.#painter.set(index, ink)
      else if (deadFor(past) <= trail)
        this.#painter.set(index, ownInk(index, 1) ?? trailInk, trailStrength(deadFor(past), trail))
    }
  }
}

/** Each cell's shape, unless cells are plain. On any lattice, a cell is like one of the first two in row 0. */
function shapesOf(look: Look, { scale, ratio, lattice }: Pen): ShapeAt | undefined {
  const [even, odd] = [0, 1].map((x) =>
    shapeOf(look, scale, ratio, (style) => outlineOf(style, lattice, lattice?.shapeAt?.(x, 0))),
  )
  return even && odd && ((x, y) => ((x ^ y) & 1 ? odd : even))
}

function placementAt(pen: Pen, x: number, y: number, shapeAt?: ShapeAt): Placement {
  const [{ scale, lattice }, [left, top]] = [pen, pen.at(x, y)]
  const cellAt: Placement['cellAt'] =
    lattice &&
    shapeAt &&
    ((column, row) => ({
      ...project(column, row + depthOf(x + column, y + row, lattice) - 0.5, lattice),
      shape: shapeAt(x + column, y + row),
    }))
  return { left, top, scale, shape: shapeAt?.(x, y), cellAt }
}

/** Shaped cells have these in place of grid lines. */
function drawDeadCells(pen: Pen, scene: Scene, shapeAt: ShapeAt): void {
  const { state, size, theme } = scene
  if (state.camera.zoom < MIN_ZOOM_FOR_GRID || !theme.grid[3]) return
  const tiles = tilesOf(pen, visibleRect(state.camera, size), (context, x, y) => {
    context.fillStyle = toCss(theme.grid, DEAD_CELL_OPACITY)
    context.fill(shapeAt(x, y))
  })
  pen.fill([boardOf(scene)], tiles)
}
