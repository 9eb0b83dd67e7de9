import type { Pattern, Universe } from '@lifeboard/engine'

/** The yardstick for the plain kernel: Life on a torus as it is usually written, a byte a cell. */
export function byteStepper(pattern: Pattern): Pick<Universe, 'step' | 'population' | 'dispose'> {
  if (!pattern.grid) throw new Error('The byte-a-cell stepper needs a finite board.')
  const { columns, rows } = pattern.grid
  let [cells, next] = [new Uint8Array(columns * rows), new Uint8Array(columns * rows)]
  for (const [x, y] of pattern.cells()) cells[y * columns + x] = 1
  return {
    step(generations = 1) {
      for (let done = 0; done < generations; done++) {
        stepOnce(cells, next, columns, rows)
        ;[cells, next] = [next, cells]
      }
    },
    get population() {
      return cells.reduce((sum, cell) => sum + cell, 0)
    },
    dispose() {},
  }
}

function stepOnce(cells: Uint8Array, next: Uint8Array, columns: number, rows: number): void {
  for (let y = 0; y < rows; y++) {
    const above = ((y + rows - 1) % rows) * columns
    const row = y * columns
    const below = ((y + 1) % rows) * columns
    for (let x = 0; x < columns; x++) {
      const west = x === 0 ? columns - 1 : x - 1
      const east = x === columns - 1 ? 0 : x + 1
      const north = cells[above + west] + cells[above + x] + cells[above + east]
      const south = cells[below + west] + cells[below + x] + cells[below + east]
      const neighbours = north + cells[row + west] + cells[row + east] + south
      next[row + x] = neighbours === 3 || (neighbours === 2 && cells[row + x] === 1) ? 1 : 0
    }
  }
}
