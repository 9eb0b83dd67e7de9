import { mergeHauls, NO_SOUPS, type Haul } from '@engine/search'

/** Takes the hauls of batches in any order, and gives that of the soups before the first gap. */
export class Ledger {
  #total = NO_SOUPS
  /** Hauls that are not yet in the total, by their first soup. Neighbours are joined, so they are no more than the gaps. */
  readonly #waiting = new Map<number, Haul>()

  constructor(private readonly first: number) {}

  add(first: number, haul: Haul): void {
    const after = this.#take(first + haul.soups)
    const [start = first] = [...this.#waiting].find(([at, { soups }]) => at + soups === first) ?? []
    this.#waiting.set(start, mergeHauls(this.#take(start), mergeHauls(haul, after)))
  }

  /** Whether `total` has more soups to give than it last did. */
  get hasNews(): boolean {
    return this.#waiting.has(this.first + this.#total.soups)
  }

  /** Those of the last `total`. */
  get longest(): Haul['longest'] {
    return this.#total.longest
  }

  total(): Haul {
    return (this.#total = mergeHauls(this.#total, this.#take(this.first + this.#total.soups)))
  }

  #take(first: number): Haul {
    const haul = this.#waiting.get(first) ?? NO_SOUPS
    this.#waiting.delete(first)
    return haul
  }
}
