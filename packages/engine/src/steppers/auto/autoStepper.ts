import type { Rect } from '../../topology/rect'
import type { CellTree } from '../../pattern/tree'
import { isOutOfMemory } from '../isOutOfMemory'
import type { Bookmark, Stepper, Viewport } from '../stepper'
import { BIT_TILES, Referee, type Contender } from './referee'
import { bulkOf, suitsTiles } from './tiles'

/** Each counts its work, which the referee goes by. */
type MeteredStepper = Stepper & { readonly work?: number }

/** Keeps the cells in whichever stepper suits the work, and moves them when that changes. */
export class AutoStepper implements Stepper {
  /** Which algorithm holds the cells now. */
  running: Contender = 'direct'
  private stepper: MeteredStepper
  private referee: Referee
  /** Counts the moves, so that a bookmark can tell that it is from before one. */
  private moves = 0
  /** The cells as a tree, while one is at hand. It spares a move the work of making another. */
  private tree?: CellTree

  constructor(
    private readonly create: Record<Contender, () => MeteredStepper>,
    private readonly handicap = BIT_TILES,
    /** Copies the cells from one to the other, if it has a quicker way than a tree. Says if it did. */
    private readonly copy?: (from: Stepper, to: Stepper) => boolean,
  ) {
    this.referee = new Referee(handicap)
    this.stepper = create.direct()
  }

  population(): number {
    return this.stepper.population()
  }

  bounds(): Rect | null {
    return this.stepper.bounds()
  }

  get(x: number, y: number): number {
    return this.stepper.get(x, y)
  }

  set(x: number, y: number, state: number): void {
    this.inEither(() => this.stepper.set(x, y, state))
    this.tree = undefined
  }

  step(generations: number, deadline: number, ahead = generations): number {
    const { referee } = this
    this.moveIf(() =>
      this.running === 'direct'
        ? referee.favoursHashLife(generations, ahead)
        : referee.favoursTiles(() => this.snapshot()),
    )
    return this.inEither(() => {
      const { work = 0 } = this.stepper
      const done = this.stepper.step(
        generations,
        referee.lapEnd(this.running, generations, deadline),
      )
      if (done > 0) this.tree = undefined
      referee.record(this.running, ahead, done, (this.stepper.work ?? 0) - work)
      return done
    })
  }

  sample(viewport: Viewport, out: Uint8Array): void {
    this.stepper.sample(viewport, out)
  }

  snapshot(): CellTree {
    return (this.tree ??= this.stepper.snapshot())
  }

  restore(cells: CellTree): void {
    const bulk = bulkOf(cells)
    this.referee = new Referee(this.handicap, bulk)
    this.tree = cells
    try {
      if (suitsTiles(bulk, this.handicap.tilesPerSquare)) return this.load('direct', cells)
    } catch (error) {
      if (!isOutOfMemory(error)) throw error
    }
    this.load('hashlife', cells)
  }

  bookmark(): Bookmark {
    const { moves } = this
    const bookmark = this.stepper.bookmark()
    return { matches: () => this.moves === moves && bookmark.matches() }
  }

  get leaps(): boolean {
    return this.running === 'hashlife'
  }

  dispose(): void {
    this.stepper.dispose()
  }

  /** Does a task, and if memory runs out, tries it once more in the other algorithm. */
  private inEither<T>(task: () => T): T {
    try {
      return task()
    } catch (error) {
      if (!isOutOfMemory(error) || !this.moveIf(() => true)) throw error
      this.referee.noRoom()
      return task()
    }
  }

  /** Moves the cells to the other algorithm, unless they would not fit there. Says if it did. */
  private moveIf(favoured: () => boolean): boolean {
    try {
      if (!favoured()) return false
      if (this.running === 'direct') this.load('hashlife')
      else if (suitsTiles(bulkOf(this.snapshot()), this.handicap.tilesPerSquare))
        this.load('direct')
      else return false
      return true
    } catch (error) {
      if (!isOutOfMemory(error)) throw error
      this.referee.noRoom()
      return false
    }
  }

  /** Starts a contender on some cells, or else on the present ones. */
  private load(contender: Contender, cells?: CellTree): void {
    const stepper = this.create[contender]()
    if (cells || !this.copy?.(this.stepper, stepper)) stepper.restore(cells ?? this.snapshot())
    this.stepper.dispose()
    this.stepper = stepper
    this.running = contender
    this.moves++
    this.referee.startTurn()
  }
}
