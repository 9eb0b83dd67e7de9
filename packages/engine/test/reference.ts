import type { Grid } from '../src/topology/grid'
import type { Rect } from '../src/topology/rect'
import type { Cell } from '../src/pattern/tree'
import type { Tube } from '../src/topology/grid'
import type { Viewport } from '../src/steppers/stepper'
import { naiveRule, type NaiveRule } from './naiveRules'

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]))

/** What every stepper has to compute, one cell at a time and with no thought for speed. */
export class Reference {
  private rows = new Map<number, Map<number, number>>()

  generation = 0
  tube?: Tube
  private readonly next: NaiveRule

  /** Of a parsed rule it takes only the text. */
  constructor(
    rule: NaiveRule | { name: string; spelling?: string },
    readonly grid?: Grid,
    cells: Iterable<Cell> = [],
  ) {
    this.next = typeof rule === 'function' ? rule : naiveRule(rule.spelling ?? rule.name)
    for (const cell of cells) this.set(...cell)
  }

  get(x: number, y: number): number {
    return this.rows.get(y)?.get(x) ?? 0
  }

  set(x: number, y: number, state: number): void {
    if (state) this.rows.set(y, (this.rows.get(y) ?? new Map()).set(x, state))
    else this.rows.get(y)?.delete(x)
  }

  /** The cells that are not 0, in reading order. */
  cells(): Cell[] {
    return this.unordered().sort((a, b) => a[1] - b[1] || a[0] - b[0])
  }

  step(generations = 1): void {
    for (let done = 0; done < generations; done++) {
      const next = new Reference(this.next, this.grid)
      for (const [x, y] of this.candidates()) {
        const at = (dx: number, dy: number) => {
          const place = this.placeOf(x + dx, y + dy)
          return this.get(place[0], place[1])
        }
        next.set(x, y, this.next(at, this.generation))
      }
      this.generation++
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

  private unordered(): Cell[] {
    const cells: Cell[] = []
    this.rows.forEach((row, y) => row.forEach((state, x) => cells.push([x, y, state])))
    return cells
  }

  private placeOf(x: number, y: number): [x: number, y: number] {
    if (this.grid) return acrossEdges(this.grid, x, y) as [number, number]
    if (this.tube?.topology !== 'torus') return [x, y]
    const { columns, rows } = this.tube
    return [columns ? (x + columns) % columns : x, rows ? (y + rows) % rows : y]
  }

  /** Every cell that might not be 0 next. */
  private *candidates(): Generator<number[]> {
    if (this.grid) {
      for (let y = 0; y < this.grid.rows; y++) {
        for (let x = 0; x < this.grid.columns; x++) yield [x, y]
      }
      return
    }
    const near = new Reference(this.next)
    for (const [x, y] of this.unordered())
      for (const [dx, dy] of AROUND) near.set(...this.placeOf(x + dx, y + dy), 1)
    const within = (position: number, size?: number) => !size || (position >= 0 && position < size)
    for (const [x, y] of near.unordered()) {
      if (within(x, this.tube?.columns) && within(y, this.tube?.rows)) yield [x, y]
    }
  }
}

/** The cell that a place on the board, or just off it, stands for. */
function acrossEdges(grid: Grid, x: number, y: number): number[] {
  const { columns, rows } = grid
  if (x >= 0 && x < columns && y >= 0 && y < rows) return [x, y]
  const { shift = { x: 0, y: 0 } } = grid
  const [across, down] = [Math.floor(x / columns), Math.floor(y / rows)]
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
