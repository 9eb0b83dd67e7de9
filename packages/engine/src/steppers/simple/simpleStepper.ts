import { checkPosition } from '../../limits'
import { treeOf } from '../../pattern/cellWriter'
import { sampleTree } from '../../pattern/sample'
import { cellsOf, type CellTree } from '../../pattern/tree'
import type { Rect } from '../../topology/rect'
import { wrapCell } from '../../topology/wrap'
import { outOfMemory } from '../outOfMemory'
import type { Bookmark, Stepper, StepperSetup, Viewport } from '../stepper'
import { CellMap, SIDE } from './cellMap'

const STRIDE = SIDE + 2
/** What a square takes during a step, with its copies and the list of its cells. */
const SQUARE_BYTES = 2048

/**
 * Asks the rule about every cell that life is next to. It is slow, and a
 * tenth of the kernels' code, which suits a small board.
 */
export class SimpleStepper implements Stepper {
  #map = new CellMap()
  /** The same cells as a tree, while one is at hand. */
  #tree?: CellTree
  readonly #setup: StepperSetup

  constructor(setup: StepperSetup) {
    this.#setup = setup
  }

  population(): number {
    return this.snapshot().population
  }

  bounds(): Rect | null {
    return this.snapshot().bounds
  }

  get(x: number, y: number): number {
    return this.#map.get(x, y)
  }

  set(x: number, y: number, state: number): void {
    this.#map.set(x, y, state)
    this.#tree = undefined
  }

  step(generations: number, deadline: number): number {
    let done = 0
    try {
      for (let bookmark = this.bookmark(); done < generations;) {
        this.#stepOnce()
        if (++done % 2 === 0) {
          // Cells that have settled need only the right one of their two phases.
          if (bookmark.matches()) done = generations - (generations % 2)
          bookmark = this.bookmark()
        }
        if (performance.now() >= deadline) break
      }
    } catch (refusal) {
      if (done === 0) throw refusal
    }
    return done
  }

  sample(viewport: Viewport, out: Uint8Array): void {
    out.set(sampleTree(this.snapshot(), viewport))
  }

  snapshot(): CellTree {
    return (this.#tree ??= treeOf(this.#map.cells()))
  }

  restore(cells: CellTree): void {
    this.#map = new CellMap()
    for (const cell of cellsOf(cells)) this.set(...cell)
    this.#tree = cells
  }

  bookmark(): Bookmark {
    const bookmarked = this.#map
    return { matches: () => bookmarked.within(this.#map) && this.#map.within(bookmarked) }
  }

  dispose(): void {}

  #stepOnce(): void {
    const { rule, grid, memoryLimit } = this.#setup
    const now = this.#map
    const [near, next] = [new CellMap(), new CellMap()]
    for (const [x, y] of now.cells()) {
      for (let at = 0; at < 9; at++) {
        const cell = wrapCell(grid, x + (at % 3) - 1, y + ((at / 3) | 0) - 1)
        if (cell) near.set(cell.x, cell.y, 1)
      }
    }
    if (near.squares.size * SQUARE_BYTES > memoryLimit)
      throw outOfMemory('The pattern', memoryLimit)
    const window = new Uint8Array(STRIDE * STRIDE)
    for (const [left, top, wanted] of near.squares.values()) {
      for (let y = top - 1, at = 0; y <= top + SIDE; y++) {
        for (let x = left - 1; x <= left + SIDE; x++) {
          const cell = wrapCell(grid, x, y)
          window[at++] = cell ? now.get(cell.x, cell.y) : 0
        }
      }
      for (let y = 0; y < SIDE; y++) {
        for (let x = 0; x < SIDE; x++) {
          const at = (y + 1) * STRIDE + x + 1
          const state = wanted[y * SIDE + x] && rule.next(window, at, STRIDE, 0)
          if (!state) continue
          checkPosition(left + x, top + y)
          next.set(left + x, top + y, state)
        }
      }
    }
    this.#map = next
    this.#tree = undefined
  }
}
