import type { Kernel } from '../kernel/kernel'
import type { Grid } from '../../topology/grid'
import { wrapCell, type Point } from '../../topology/wrap'

/**
 * One bit plane of a board, inside a border one cell wide. A kernel sees only neighbours, so what
 * the border holds is the whole of a topology.
 *
 *        ◄──────── stride ────────►
 *      ▒ ▒ ▒ ▒ ▒ ▒ ▒ ▒ ▒ ▒ · · · ▒      █  a cell; the first is bit 0 of the word at `origin`
 *        █ █ █ █ █ █ █ █ ▒ · · · ▒      ▒  the border. The last bit of each row lies just before
 *        █ █ █ █ █ █ █ █ ▒ · · · ▒         the next row, and so is that row's left border
 *        ▒ ▒ ▒ ▒ ▒ ▒ ▒ ▒ ▒ · · · ·
 */
export interface Layout {
  readonly stride: number
  readonly origin: number
  readonly planeSize: number
}

/** Room for the top-left corner of the border, and for a kernel to run over at the end. */
const MARGIN = 4

export function layoutOf({ columns, rows }: Grid): Layout {
  const stride = Math.ceil((columns + 2) / 32)
  return { stride, origin: MARGIN + stride, planeSize: (rows + 2) * stride + 2 * MARGIN }
}

/** Leaves nothing but the cells in the bit plane that begins at `base`. These are dead edges. */
export function clearBorder(kernel: Kernel, base: number, grid: Grid, layout: Layout): void {
  const { stride, planeSize } = layout
  const first = base + layout.origin
  kernel.writeSides(first, stride, grid.columns, grid.rows, 0)
  kernel.words.fill(0, base, first).fill(0, first + grid.rows * stride, base + planeSize)
}

/** Gives each cell of the border the state of the cell that the topology puts there. */
export function fillBorder(kernel: Kernel, base: number, grid: Grid, layout: Layout): void {
  const { topology, columns, rows } = grid
  const { words } = kernel
  const { stride } = layout
  const first = base + layout.origin
  if (topology === 'torus' && !grid.shift) return wrapBorder(kernel, first, grid, stride)
  clearBorder(kernel, base, grid, layout)
  if (topology === 'bounded') return
  for (let y = -1; y <= rows; y++) {
    const skip = y < 0 || y === rows ? 1 : columns + 1
    for (let x = -1; x <= columns; x += skip) {
      const { x: column, y: row } = wrapCell(grid, x, y) as Point
      const bit = (words[first + row * stride + (column >> 5)] >>> column) & 1
      words[first + y * stride + (x >> 5)] |= bit << x
    }
  }
}

/** The plain torus, a word at a time. */
function wrapBorder(kernel: Kernel, first: number, { columns, rows }: Grid, stride: number): void {
  const { words } = kernel
  const end = first + rows * stride
  kernel.writeSides(first, stride, columns, rows, 1)
  // The first row follows the last, so the word before each is the same.
  words[end - 1] |= words[first - 1]
  words.copyWithin(end, first, first + stride).copyWithin(first - stride - 1, end - stride - 1, end)
}
