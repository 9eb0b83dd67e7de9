import type { Grid } from '../src/topology/grid'
import type { Rect } from '../src/topology/rect'
import type { Cell } from '../src/pattern/tree'
import type { Tube } from '../src/topology/grid'
import type { Viewport } from '../src/steppers/stepper'
import { naiveRule, type NaiveRule } from './naiveRules'

/** What every stepper has to compute for a rule of the nearest neighbours, one cell at a time. */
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
    const row = this.rows.get(y)
    if (!state) row?.delete(x)
    else if (row) row.set(x, state)
    else this.rows.set(y, new Map([[x, state]]))
  }

  /** The cells that are not 0, in reading order. */
  cells(): Cell[] {
    return this.unordered().sort((a, b) => a[1] - b[1] || a[0] - b[0])
  }

  step(generations = 1): void {
    for (let done = 0; done < generations; done++) {
      const next = new Reference(this.next, this.grid)
      for (const [y, xs] of this.candidates()) {
        const near = [y - 1, y, y + 1].map((row) => this.rows.get(row))
        for (const x of xs) {
          const at = (dx: number, dy: number) =>
            this.holds(x + dx, y + dy)
              ? (near[dy + 1]?.get(x + dx) ?? 0)
              : this.get(...this.placeOf(x + dx, y + dy))
          const state = this.next(at, this.generation, x, y)
          if (state) next.set(x, y, state)
        }
      }
      this.generation++
      this.rows = next.rows
    }
  }

  bounds(): Rect | null {
    const cells = this.unordered()
    if (cells.length === 0) return null
    const [[x, width], [y, height]] = [0, 1].map((axis) => {
      const sorted = Float64Array.from(cells, (cell) => cell[axis]).sort()
      return [sorted[0], sorted.at(-1)! - sorted[0] + 1]
    })
    return { x, y, width, height }
  }

  sample({ x: left, y: top, columns, rows, level }: Viewport): Uint8Array {
    const size = 2 ** level
    const totals = new Array<number>(columns * rows).fill(0)
    for (const [x, y, state] of this.unordered()) {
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

  /** Whether a place is within the edges, if there are any. */
  private holds(x: number, y: number): boolean {
    const size = this.grid ?? this.tube
    return !size || (within(x, size.columns) && within(y, size.rows))
  }

  /** The columns, in each row, of every cell that might not be 0 next. */
  private candidates(): Map<number, Iterable<number>> {
    if (this.grid) {
      const xs = upTo(this.grid.columns)
      return new Map(upTo(this.grid.rows).map((y) => [y, xs]))
    }
    const near = new Map<number, Set<number>>()
    const add = (x: number, y: number) => {
      if (!this.holds(x, y)) [x, y] = this.placeOf(x, y)
      if (!this.holds(x, y)) return
      if (!near.get(y)?.add(x)) near.set(y, new Set([x]))
    }
    const { across = 1 } = this.next
    for (const [x, y] of this.unordered())
      for (let dy = -1; dy <= 1; dy++)
        for (let dx = -across; dx <= across; dx++) add(x + dx, y + dy)
    return near
  }
}

/** A size of 0 is endless. */
const within = (position: number, size: number) => !size || (position >= 0 && position < size)

const upTo = (count: number) => [...Array(count).keys()]

/** The cell that a place just off the board stands for. */
function acrossEdges(grid: Grid, x: number, y: number): number[] {
  const { columns, rows } = grid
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
