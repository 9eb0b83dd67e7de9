import type { CellStyle } from '@engine/pictures'
import type { Point } from '@engine/topology'
import type { Pane } from '../board/core/camera/camera'
import type { BoardState } from '../board/core/store/state'
import type { Frame } from '../runner/frame'
import type { ColorProbe } from './colorProbe'
import type { Pen } from './pen'
import type { Theme } from './theme'

/** How cells look. It may be a new object at every render. */
export interface Look extends CellStyle {
  /** For how many generations a cell that has died fades, from 0 to 100. */
  trail?: number
  /** How much light cells shed, from 0 to 1. */
  glow?: number
}

/** All that one drawing depends on. */
export interface Scene {
  frame: Frame
  state: BoardState
  size: Pane
  theme: Theme
  look?: Look
}

/** How a stage has shown the cells, which what lies over them must match. */
export interface Staged {
  /** How far the view is turned clockwise, in degrees. */
  angle?: number
  /** A colour that can be read on a script's ground. */
  ink?: string
}

/** What stands between a board and its canvas while a script plays, to colour and turn the cells. */
export interface Stage {
  draw(
    context: CanvasRenderingContext2D,
    scene: Scene,
    paint: (context: CanvasRenderingContext2D, scene: Scene) => Pen,
    probe: ColorProbe,
  ): Staged
  /** Where a pixel would be if the view were not turned. All else works in such pixels. */
  unturned(pixel: Point, size: Pane): Point
}

/** One way to draw cells. */
export interface Renderer {
  /** Covers the whole canvas, with the ground, the grid and the cells. */
  draw(pen: Pen, scene: Scene): void
  /** Paints some cells, in the shape of those last drawn. */
  fill(pen: Pen, cells: readonly Point[], color: string): void
  /** It is out of use, until the next `draw`. */
  release?(): void
}
