import { depthOf, extentOf, project, slantOf, type Lattice } from '@engine/pictures'
import type { Point, Rect } from '@engine/topology'
import { createContext, useContext } from 'react'
import { clamp, toWorld, UNMEASURED } from '../../board/core/camera/camera'
import { cssColor } from '../../render/colors'
import type { Staged } from '../../render/renderer'
import type { Drawn } from '../drawn'

/** SVG works in 32-bit floats, which misplace whatever is further than this from the origin. */
const EXACT_PIXELS = 2 ** 22
const MIN_EXACT_ZOOM = 2 ** -10
/** What is further out of view than this many views is drawn at that distance. */
const REACH = 8

/** A layer's coordinates. They are cells, unless SVG is too coarse for those: then they are pixels. */
export interface CellSpace extends Staged {
  inCells: boolean
  /** The cell coordinates at the layer's 0, 0, and the layer's units to a cell. */
  origin: Point
  scale: number
  lattice: Lattice
  /** In the layer's units: what is in view once they are slanted, its top left before, and a CSS pixel. */
  view: Rect
  corner: Point
  pixel: number
  /** Before the board is measured, `pixel` is a guess. This CSS transform corrects it. */
  correction?: string
  /** Whether the board has the dark ground of the 'change' colours. */
  dark: boolean
}

export const CellSpaceContext = createContext<CellSpace | null>(null)

export function useCellSpace(): CellSpace {
  const space = useContext(CellSpaceContext)
  if (!space) throw new Error('A cell label, arrow or region must be inside a <CellLayer>.')
  return space
}

export function spaceOf(
  { still, camera, size }: Pick<Drawn, 'camera' | 'size'> & { still: Rect },
  dark: boolean,
  lattice: Lattice,
): CellSpace {
  const measured = camera && size
  const whole = extentOf(still, lattice)
  const zoom = measured ? camera.zoom : UNMEASURED.width / whole.width
  const corner = measured ? toWorld(camera, size, { x: 0, y: 0 }) : still
  const cells = measured
    ? {
        ...project(corner.x, corner.y, lattice),
        width: size.width / zoom,
        height: size.height / zoom,
      }
    : whole
  const inCells =
    zoom >= MIN_EXACT_ZOOM && Math.max(Math.abs(cells.x), Math.abs(cells.y)) * zoom < EXACT_PIXELS
  const pixels = { x: 0, y: 0, width: cells.width * zoom, height: cells.height * zoom }
  // CSS cannot divide one length by another everywhere, but it can take the tangent of their angle.
  const shrinking = (side: number, unit: string): string => `tan(atan2(${side}px, 100${unit}))`
  return {
    inCells,
    dark,
    lattice,
    ...(inCells
      ? { origin: { x: 0, y: 0 }, scale: 1, view: cells, corner, pixel: 1 / zoom }
      : { origin: corner, scale: zoom, view: pixels, corner: pixels, pixel: 1 }),
    correction: measured
      ? undefined
      : `scale(max(${shrinking(pixels.width, 'cqw')}, ${shrinking(pixels.height, 'cqh')}))`,
  }
}

/** The SVG transform from the layer's units to what is seen, or back. Squares need none. */
export function slanting({ lattice }: CellSpace, back = false): string | undefined {
  const [shear, pitch] = slantOf(lattice)
  const column = back ? [shear / pitch, 1 / pitch] : [-shear, pitch]
  return pitch !== 1 ? `matrix(1 0 ${column.join(' ')} 0 0)` : undefined
}

/** A cell's top-left corner in the layer's units, or a point so many cells on from that. */
export const place = ({ origin, scale }: CellSpace, { x, y }: Point, dx = 0, dy = dx): Point => ({
  x: (x - origin.x + dx) * scale,
  y: (y - origin.y + dy) * scale,
})

/** A cell's middle in the layer's units. */
export const middleOf = (space: CellSpace, cell: Point): Point =>
  place(space, cell, 0.5, depthOf(cell.x, cell.y, space.lattice))

const reachOf = ({ width, height }: Rect): number => REACH * Math.max(width, height)

/** Brings a far point nearer, where it is still out of view. */
export function near({ view, corner }: CellSpace, { x, y }: Point): Point {
  const reach = reachOf(view)
  return {
    x: clamp(x, corner.x - reach, corner.x + reach),
    y: clamp(y, corner.y - reach, corner.y + reach),
  }
}

/** The part of a line that is near the view. */
export function nearPart({ view, corner }: CellSpace, from: Point, to: Point): [Point, Point] {
  const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2)
  if (!length) return [from, to]
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length]
  const toward = (end: Point, sign: number): Point => {
    const distance = sign * ((corner.x - end.x) * dx + (corner.y - end.y) * dy)
    const cut = sign * clamp(distance - reachOf(view), 0, length)
    return { x: end.x + cut * dx, y: end.y + cut * dy }
  }
  return [toward(from, 1), toward(to, -1)]
}

/** The colour of labels, and of the halo that parts any annotation from the cells under it. */
export const colorsOf = ({ dark }: CellSpace): { text: string; halo: string } => ({
  text: dark ? cssColor('survivor') : 'var(--life-text, CanvasText)',
  halo: dark ? cssColor('change-background') : 'var(--life-surface, Canvas)',
})

/** An annotation that places itself shows even where the layer hides plain shapes. */
export const visibilityIn = ({ inCells }: CellSpace): string | undefined =>
  inCells ? undefined : 'visible'
