import type { AnyGrid, Grid } from './grid'

/** A cell's position. */
export interface Point {
  /** The column. It grows to the right. */
  readonly x: number
  /** The row. It grows downward. */
  readonly y: number
}

/** The remainder that is never negative. */
export const modulo = (value: number, size: number): number => ((value % size) + size) % size

/** The board's cell at any position, following joined edges. Past a dead edge there is none. */
export function wrapCell(grid: AnyGrid | undefined, x: number, y: number): Point | null {
  if (!grid) return { x, y }
  const { topology, columns, rows, shift, twist }: Partial<Grid> = grid
  if (!columns || !rows) {
    const cell = { x: columns ? modulo(x, columns) : x, y: rows ? modulo(y, rows) : y }
    return topology === 'torus' || (cell.x === x && cell.y === y) ? cell : null
  }
  const across = Math.floor(x / columns)
  const down = Math.floor(y / rows)
  if (across === 0 && down === 0) return { x, y }
  if (topology === 'bounded') return null
  if (topology === 'sphere') {
    const [column, row] = [along(x, across, columns, true), along(y, down, rows, true)]
    return (across + down) % 2 ? { x: row, y: column } : { x: column, y: row }
  }
  const mirrorsBoth = topology === 'cross-surface'
  return {
    x: along(x, down, columns, mirrorsBoth || twist === 'x', shift?.x),
    y: along(y, across, rows, mirrorsBoth || twist === 'y', shift?.y),
  }
}

/** Where a place along an edge leads, once that edge has been crossed so many times. */
function along(
  position: number,
  crossings: number,
  size: number,
  mirrored: boolean,
  shift = 0,
): number {
  if (!mirrored) return modulo(position + crossings * shift, size)
  // A twisted edge shifts first and mirrors after, as Golly does.
  return modulo(crossings % 2 ? -1 - (position + shift) : position, size)
}
