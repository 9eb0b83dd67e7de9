/** Disjoint sets of whole numbers. */
export class Groups {
  readonly #parents: number[] = []

  constructor(count = 0) {
    while (this.#parents.length < count) this.add()
  }

  /** The next number, in a group of its own. */
  add(): number {
    return this.#parents.push(this.#parents.length) - 1
  }

  find(group: number): number {
    const parents = this.#parents
    while (parents[group] !== group) group = parents[group] = parents[parents[group]]
    return group
  }

  /** The joined group takes the name of `into`. */
  merge(group: number, into: number): void {
    this.#parents[this.find(group)] = this.find(into)
  }

  /** The same for two groups that are given by their names, which spares finding those. */
  join(name: number, into: number): void {
    this.#parents[name] = into
  }

  /** Sorts items into their groups, and keeps their order. */
  sort<T>(items: readonly T[]): T[][] {
    const sorted: T[][] = []
    const places = new Array<T[] | undefined>(this.#parents.length)
    items.forEach((item, index) => {
      const group = this.find(index)
      const place = places[group]
      if (place) place.push(item)
      else sorted.push((places[group] = [item]))
    })
    return sorted
  }
}
