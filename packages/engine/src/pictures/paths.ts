import { cellsOf, type CellTree } from '../pattern/tree'
import type { Point } from '../topology/wrap'
import { isSolid, type CellStyle } from './geometry'
import { middleFrom, type Lattice } from './lattice'
import { outlineOf } from './outline'

/** More cells than this make too much markup for a page. */
export const MAX_SVG_CELLS = 4096

/** The colour of a Generations rule's state 2. */
export const DYING_COLOR = '#f0582b'

/** How far a dying state has faded into the ground, from 0 to 1. */
export const fadeOf = (state: number, states: number): number =>
  state > 2 ? (0.85 * (state - 2)) / (states - 2) : 0

/** The attributes of a `<path>`. One with no fill takes the colour of live cells from its parent. */
export interface CellPath {
  d: string
  fill?: string
  opacity?: number
}

/** What decides each cell's shape and colour. */
export interface Inks {
  states: number
  dying: string
  lattice?: Lattice
  look?: CellStyle
}

/** Cells as one path for each colour, live cells first, with `corner` at 0, 0. Every SVG is drawn by this. */
export function pathsOf(tree: CellTree, corner: Point, inks: Inks): CellPath[] {
  const [{ states, dying, lattice }, look] = [inks, inks.look ?? {}]
  const merges = !lattice?.shapeAt && isSolid(look)
  const outlines = new Map<unknown, string>()
  function outlineAt(x: number, y: number): string | undefined {
    const shape = lattice?.shapeAt?.(x, y)
    if (!outlines.has(shape)) outlines.set(shape, outlineOf(look, lattice, shape))
    return outlines.get(shape)
  }
  const groups = new Map<string | number, { x: number; y: number; length: number }[]>([[1, []]])
  for (const [x, y, state] of cellsOf(tree)) {
    const ink = (typeof look.color === 'function' && look.color(x, y, state)) || state
    const runs = groups.get(ink) ?? []
    const last = runs.at(-1)
    if (merges && last?.y === y && last.x + last.length === x) last.length++
    else runs.push({ x, y, length: 1 })
    groups.set(ink, runs)
  }
  return [...groups].map(([ink, runs]) => ({
    ...(typeof ink === 'string'
      ? { fill: ink }
      : ink > 1 && { fill: dying, opacity: +(1 - fadeOf(ink, states)).toFixed(3) }),
    d: runs
      .map(({ x, y, length }) => {
        const middle = middleFrom(corner, x, y, lattice)
        return `M${middle.x - 0.5} ${+(middle.y - 0.5).toFixed(4)}${merges ? `h${length}v1h-${length}z` : outlineAt(x, y)}`
      })
      .join(''),
  }))
}
