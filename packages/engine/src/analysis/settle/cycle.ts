import { highestBit, lowestBit } from '../../pattern/bits'
import { forEachLeaf } from '../../pattern/forEachLeaf'
import { LEAF_SIZE, type CellTree } from '../../pattern/tree'
import type { Simulation } from '../../steppers/simulation'
import type { Stepper } from '../../steppers/stepper'
import type { Rect } from '../../topology/rect'
import { modulo } from '../../topology/wrap'
import type { Lab } from './lab'

/** Cells that repeat in place, and so can be shown as they are at any time, past or to come. */
export class Cycle {
  #phase = 0

  private constructor(
    private readonly run: Simulation,
    readonly tree: CellTree,
    readonly period: number,
  ) {}

  /** The cycle that some cells are in already, if they are. */
  static find(lab: Lab, tree: CellTree, longestPeriod: number): Cycle | undefined {
    const run = lab.run(tree)
    const bookmark = run.stepper.bookmark()
    for (let period = 1; period <= longestPeriod; period++) {
      run.advance(1)
      if (bookmark.matches()) return new Cycle(run, tree, period)
    }
    run.dispose()
    return undefined
  }

  /** The cells so many generations from the present, until the next call. */
  at(time: number): Stepper {
    const phase = modulo(time, this.period)
    this.run.advance(modulo(phase - this.#phase, this.period))
    this.#phase = phase
    return this.run.stepper
  }

  treeAt(time: number): CellTree {
    return time % this.period === 0 ? this.tree : this.at(time).snapshot()
  }

  /** Small boxes that hold the cells of every phase. */
  boxes(): Rect[] {
    const leaves = new Map<string, { x: number; y: number; columns: number; rows: number }>()
    for (let time = 0; time < this.period; time++) {
      const tree = this.treeAt(time)
      forEachLeaf(tree, tree.occupied, (x, y, firstRow) => {
        const leaf = leaves.get(`${x},${y}`) ?? { x, y, columns: 0, rows: 0 }
        if (!leaf.rows) leaves.set(`${x},${y}`, leaf)
        for (let row = 0; row < LEAF_SIZE; row++) {
          leaf.columns |= tree.leaves[firstRow + row]
          if (tree.leaves[firstRow + row]) leaf.rows |= 1 << row
        }
      })
    }
    return Array.from(leaves.values(), ({ x, y, columns, rows }) => ({
      x: x + lowestBit(columns),
      y: y + lowestBit(rows),
      width: highestBit(columns) - lowestBit(columns) + 1,
      height: highestBit(rows) - lowestBit(rows) + 1,
    }))
  }

  dispose(): void {
    this.run.dispose()
  }
}
