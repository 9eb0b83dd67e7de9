import type { Grid } from '../src/topology/grid'
import type { Rect } from '../src/topology/rect'
import type { Cell } from '../src/pattern/tree'
import { nextState } from '../src/rules/nextState'
import { neighbourBit, type Rule } from '../src/rules/rule'
import type { Viewport } from '../src/steppers/stepper'

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]))

/** What every stepper has to compute, one cell at a time and with no thought for speed. */
export class Reference {
  private rows = new Map<number, Map<number, number>>()

  constructor(
    readonly rule: Rule,
    readonly grid?: Grid,
    cells: Iterable<Cell> = [],
  ) {
    for (const cell of cells) this.set(...cell)
  }

  get(x: number, y: number): number {
    return this.rows.get(y)?.get(x) ?? 0
  }

  set(x: number, y: number, state: number): void {
    this.rows.set(y, (this.rows.get(y) ?? new Map()).set(x, state))
  }

  /** The cells that are not 0, in reading order. */
  cells(): Cell[] {
    return [...this.rows]
      .flatMap(([y, row]) => [...row].map(([x, state]): Cell => [x, y, state]))
      .filter(([, , state]) => state !== 0)
      .sort((a, b) => a[1] - b[1] || a[0] - b[0])
  }

  step(generations = 1): void {
    for (let done = 0; done < generations; done++) {
      const next = new Reference(this.rule, this.grid)
      for (const [x, y] of this.candidates()) {
        let neighbourhood = 0
        for (const [dx, dy] of AROUND) {
          const place = this.grid ? acrossEdges(this.grid, x + dx, y + dy) : [x + dx, y + dy]
          if (this.get(place[0], place[1]) === 1) neighbourhood |= neighbourBit(dx, dy)
        }
        next.set(x, y, nextState(this.rule, this.get(x, y), neighbourhood))
      }
      this.rows = next.rows
    }
  }

  bounds(): Rect | null {
    const cells = this.cells()
    if (cells.length === 0) return null
    const xs = cells.map(([x]) => x).sort((a, b) => a - b)
    const y = cells[0][1]
    return { x: xs[0], y, width: xs.at(-1)! - xs[0] + 1, height: cells.at(-1)![1] - y + 1 }
  }

  sample({ x: left, y: top, columns, rows, level }: Viewport): Uint8Array {
    const size = 2 ** level
    const totals = new Array<number>(columns * rows).fill(0)
    for (const [x, y, state] of this.cells()) {
      const [column, row] = [Math.floor((x - left) / size), Math.floor((y - top) / size)]
      if (column < 0 || column >= columns || row < 0 || row >= rows) continue
      totals[row * columns + column] += level === 0 ? state : 255 / size ** 2
    }
    return Uint8Array.from(totals, Math.ceil)
  }

  /** Every cell that might not be 0 next. */
  private *candidates(): Generator<number[]> {
    if (this.grid) {
      for (let y = 0; y < this.grid.rows; y++) {
        for (let x = 0; x < this.grid.columns; x++) yield [x, y]
      }
      return
    }
    const near = new Reference(this.rule)
    for (const [x, y] of this.cells()) for (const [dx, dy] of AROUND) near.set(x + dx, y + dy, 1)
    for (const [y, row] of near.rows) for (const x of row.keys()) yield [x, y]
  }
}

/** The cell that a place on the board, or just off it, stands for. */
function acrossEdges(grid: Grid, x: number, y: number): number[] {
  const { columns, rows, shift = { x: 0, y: 0 } } = grid
  const [across, down] = [Math.floor(x / columns), Math.floor(y / rows)]
  if (!across && !down) return [x, y]
  const wrap = (column: number, row: number) => [
    column - columns * Math.floor(column / columns),
    row - rows * Math.floor(row / rows),
  ]
  const [mirrorX, mirrorY] = [columns - 1 - x, rows - 1 - y]
  switch (grid.topology) {
    case 'bounded':
      return [x, y]
    case 'torus':
      return wrap(x + down * shift.x, y + across * shift.y)
    case 'klein':
      return grid.twist === 'x'
        ? wrap(down ? mirrorX - shift.x : x, y)
        : wrap(x, across ? mirrorY - shift.y : y)
    case 'cross-surface':
      if (across && down) return [x - across, y - down]
      return across ? wrap(x, mirrorY) : wrap(mirrorX, y)
    case 'sphere':
      return across && down ? [x - across, y - down] : [y - down, x - across]
  }
}
