import { containsCell, grown, type Point, type Rect } from '@engine/topology'
import { Field } from './field'
import { forDisc, plantSeed, SEED_RADIUS } from './seeds'
import { RowStepper } from './stepper'

/** Cells live on this far out of view, so that no edge is seen. */
const MARGIN = 10
/** Seeds are sown while less than this share of the cells in view is changing. */
const LIVELY = 0.045
const CELLS_PER_SEED = 380
/** For so many changing cells too few, one seed is sown a generation. Seeds take a while to grow. */
const LACK_PER_SEED = 500
/** However lively it is, one seed a generation falls among so many cells, so that no part stays bare. */
const CELLS_PER_STRAY_SEED = 120_000
/** Lettering has this many empty cells around it. */
const CLEARING = 4
/** A soup is shown from this age, when its seeds have spread. */
const RIPE = 45
/** Ash is swept away after so many generations, which keeps the picture airy. */
const ASH_LIFE = 48
/** A pattern is over once nothing has moved for so many generations. */
const PATIENCE = 12

/** Cells that a backdrop starts from, centred on 0, 0. */
export interface Figure {
  cells: Point[]
  bounds: Rect
}

/** A run that is tended, so that it neither dies out nor freezes. */
export class Garden {
  field: Field
  /** Lettering, which stands still in a clearing while all around it lives. */
  #held?: Figure
  /** A pattern's bounds, for as long as it is left to run by its rule alone. */
  #untended?: Rect
  #idleFor = 0
  readonly #cells: RowStepper

  constructor(
    private readonly table: Uint8Array,
    view: Rect,
    pattern?: Figure,
    private readonly random = Math.random,
  ) {
    this.#cells = new RowStepper(table)
    this.field = new Field(view)
    this.#untended = pattern?.bounds
    if (pattern) for (const { x, y } of pattern.cells) this.#set(x, y, true)
    else this.#fill()
  }

  /** Whether its lettering or pattern is still there to be seen. */
  get showsFigure(): boolean {
    return Boolean(this.#held ?? this.#untended)
  }

  get lettering(): Figure | undefined {
    return this.#held
  }

  /** Holds lettering in place. With none, it lets go, and the letters come to life. */
  hold(lettering?: Figure): void {
    const before = this.#held
    this.#held = lettering
    if (!lettering) return
    if (before) this.#clear(before.bounds)
    this.#restore(lettering)
  }

  /** Cells keep their places, and what comes into view is already alive. */
  resize(view: Rect): void {
    const known = this.field.rect
    this.field = new Field(view, this.field)
    if (!this.#untended) this.#fill(known)
    this.#cells.forEach((x, y) => containsCell(known, x, y) || this.field.show(x, y))
  }

  step(): void {
    const { field } = this
    const kept = [field.rect, this.#untended ?? field.rect].map((rect) => grown(rect, MARGIN))
    const isAsh = (x: number, y: number): boolean => {
      const index = field.indexOf(x, y)
      return !this.#untended && field.calmFor[index] >= ASH_LIFE && field.deadFor[index] < 2
    }
    this.#cells.step(1)
    this.#cells.keep((x, y) => kept.some((rect) => containsCell(rect, x, y)) && !isAsh(x, y))
    if (this.#held) this.#restore(this.#held)
    const restless = field.record(this.#cells)

    this.#idleFor = restless ? 0 : this.#idleFor + 1
    if (this.#idleFor > PATIENCE) this.#untended = undefined
    if (this.#untended) return
    const area = field.calmFor.length
    const lack = Math.max(0, LIVELY * area - restless)
    const seeds = lack / LACK_PER_SEED + area / CELLS_PER_STRAY_SEED + (restless ? 0 : 1)
    for (let sown = this.random(); sown < seeds; sown++) this.#sow()
  }

  /** Brings some cells to life about a point. */
  wake(at: Point): void {
    forDisc(1, (dx, dy) => this.random() < 0.45 && this.#set(at.x + dx, at.y + dy, true))
  }

  #set(x: number, y: number, alive: boolean): void {
    if (this.#held && containsCell(grown(this.#held.bounds, CLEARING), x, y)) return
    this.#cells.set(x, y, alive)
    if (alive) this.field.show(x, y)
  }

  #clear(bounds: Rect): void {
    const clearing = grown(bounds, CLEARING)
    this.#cells.forEach((x, y) => containsCell(clearing, x, y) && this.field.show(x, y, false))
    this.#cells.keep((x, y) => !containsCell(clearing, x, y))
  }

  #restore({ cells, bounds }: Figure): void {
    this.#clear(bounds)
    for (const { x, y } of cells) {
      this.#cells.set(x, y, true)
      this.field.show(x, y)
    }
  }

  /** A seed kills cells too, which stirs a rule that has filled the view. */
  #sow(): void {
    const { field } = this
    const calmAt = ({ x, y }: Point): number => field.calmFor[field.indexOf(x, y)]
    const sites = [0, 1, 2].map(() => this.#anywhereIn(field.rect))
    const [calmest] = sites.sort((a, b) => calmAt(b) - calmAt(a))
    plantSeed(calmest, this.random, (x, y, alive) => this.#set(x, y, alive))
  }

  /** Fills the view with a ripe soup, apart from what is known already. */
  #fill(known?: Rect): void {
    const area = grown(this.field.rect, SEED_RADIUS)
    const soup = new RowStepper(this.table)
    for (let seeds = (area.width * area.height) / CELLS_PER_SEED; seeds > 0; seeds--)
      plantSeed(this.#anywhereIn(area), this.random, (x, y, alive) => soup.set(x, y, alive))
    soup.step(RIPE)
    const isNew = (x: number, y: number): boolean => !known || !containsCell(known, x, y)
    this.#cells.keep((x, y) => !isNew(x, y))
    soup.forEach((x, y) => isNew(x, y) && this.#set(x, y, true))
  }

  #anywhereIn({ x, y, width, height }: Rect): Point {
    return { x: x + Math.floor(this.random() * width), y: y + Math.floor(this.random() * height) }
  }
}
