import type { PatternFormat } from '@engine/formats'
import type { PatternData } from '@engine/pattern'
import type { Point } from '@engine/topology'
import { moved, ORIGIN, type Script } from './script'
import { ANCHOR_PREFIX } from './sections'

/**
 * Where a script's coordinates and generations count from, on a board. That depends on the pattern as
 * it was posted, which edits and pastes then change, so it is kept in a comment. The comment is saved
 * with the board, and also says that the cells of generation 0 have been pasted.
 */
export interface Anchor {
  generation: number
  cells: Point
  annotations: Point
  camera: Point
  /** Whether the board has edges. If a saved board differs in that, its cells have moved and the points do not hold. */
  finite: boolean
}

const NUMBERS =
  /generation (-?\d{1,16}), cells (\S+) (\S+), marks (\S+) (\S+), camera (\S+) (\S+), (finite|endless)$/

function anchorComment({ generation, cells, annotations, camera, finite }: Anchor): string {
  const points = Object.entries({ cells, marks: annotations, camera }).map(
    ([name, { x, y }]) => `${name} ${x} ${y}`,
  )
  const board = finite ? 'finite' : 'endless'
  return `${ANCHOR_PREFIX} generation ${generation}, ${points.join(', ')}, ${board}`
}

export const withoutAnchor = ({ comments }: PatternData): string[] =>
  comments.filter((line) => !line.startsWith(ANCHOR_PREFIX))

export const withAnchor = (cells: PatternData, anchor: Anchor): PatternData => ({
  ...cells,
  comments: [...withoutAnchor(cells), anchorComment(anchor)],
})

export function keptAnchor({ comments }: PatternData): Anchor | undefined {
  const comment = comments.findLast((line) => line.startsWith(ANCHOR_PREFIX))
  const [, ...fields] = NUMBERS.exec(comment ?? '') ?? []
  const finite = fields.pop() === 'finite'
  const numbers = fields.map(Number)
  if (numbers.length === 0 || !numbers.every(Number.isSafeInteger)) return undefined
  const point = (at: number): Point => ({ x: numbers[at], y: numbers[at + 1] })
  return {
    generation: numbers[0],
    cells: point(1),
    annotations: point(3),
    camera: point(5),
    finite,
  }
}

const movedAnchor = (anchor: Anchor, by: Point, times = 1): Anchor => ({
  ...anchor,
  cells: moved(anchor.cells, by, times),
  annotations: moved(anchor.annotations, by, times),
  camera: moved(anchor.camera, by, times),
})

const centreOf = ({ grid }: PatternData): Point => ({
  x: (grid?.columns ?? 0) >> 1,
  y: (grid?.rows ?? 0) >> 1,
})

/** A pattern that has been laid on another grid, with its anchor moved as far as its cells were. */
export function anchorFollowing(before: PatternData, laid: PatternData): PatternData {
  const anchor = keptAnchor(before)
  if (anchor?.finite !== Boolean(before.grid)) return laid
  const [from, to] = [before, laid].map((cells) => cells.tree.bounds ?? centreOf(cells))
  const following = movedAnchor(anchor, moved(to, from, -1))
  return withAnchor(laid, { ...following, finite: Boolean(laid.grid) })
}

/**
 * The pattern as it is to be written. Plaintext and Life 1.06 reopen at generation 0, and plaintext
 * at the plane's origin, so the anchor must move as far as the cells will.
 */
export function anchoredFor(cells: PatternData, format?: PatternFormat): PatternData {
  const anchor = keptAnchor(cells)
  if (!anchor || (format !== 'plaintext' && format !== 'life106')) return cells
  const corner = (format === 'plaintext' && !cells.grid && cells.tree.bounds) || ORIGIN
  const generation = anchor.generation - cells.generation
  return withAnchor(cells, { ...movedAnchor(anchor, corner, -1), generation })
}

/** As much of a board's document as a script needs. */
export interface Opened {
  start: PatternData
  gridFrom: string
  scriptGuesses?: string[]
}

/** The anchor of a pattern that has just been opened, and whether it is a guess, for want of the pattern's text. */
export function findAnchor(
  { start, gridFrom }: Opened,
  { offset }: Script,
): { anchor: Anchor; guessed: boolean } {
  const [{ tree, generation, grid }, centre] = [start, centreOf(start)]
  const { written, bounds } = tree
  const onGrid = written?.onGrid ?? (grid !== undefined && gridFrom === 'pattern')
  const { width = 0, height = 0 } = written ?? bounds ?? {}
  const half = { x: Math.floor(width / 2), y: Math.floor(height / 2) }
  const likelyOrigin = grid ? (!onGrid && bounds) || centre : ORIGIN
  const origin = written ? moved(tree, written) : likelyOrigin
  // A file's grid has its origin in the middle, and no offset moves the cells on it.
  const annotations = moved(origin, offset, onGrid ? 0 : -1)
  const anchor = {
    generation,
    cells: onGrid ? moved(origin, half, -1) : annotations,
    annotations,
    camera: onGrid ? annotations : moved(annotations, half),
    finite: grid !== undefined,
  }
  return { anchor, guessed: !written && bounds !== null }
}
