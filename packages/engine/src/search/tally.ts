import { using } from '../analysis/settle/lab'
import type { Sighting } from '../analysis/settle/settle'
import type { Work } from '../pattern/work'
import type { Counted } from './censusOfAsh'
import { mergeHauls, MOST, NO_SOUPS, type Find, type Haul } from './haul'

/** So many soups, or kinds of object, wait before they are merged into the haul. */
const MOST_WAITING = { contenders: 128, kinds: 4096 }

/** A haul in the making, to which soups are added in rising order. */
export class Tally {
  #haul = NO_SOUPS
  #soups = 0
  readonly #kinds = new Map<string, Find & { count: number; samples: number[] }>()
  readonly #unsettled: number[] = []
  #unsettledCount = 0
  /** The soups that may be among the longest. Telling just when one settled takes a replay, which most are spared. */
  readonly #contenders: { soup: number; sighting: Sighting }[] = []
  /** The longest lives that soups are sure to have had, here or elsewhere, replayed or not. The longest comes first. */
  #assured: number[]

  constructor(assured: number[]) {
    this.#assured = assured
  }

  addUnsettled(soup: number): void {
    this.#soups++
    if (this.#unsettledCount++ < MOST.unsettled) this.#unsettled.push(soup)
  }

  *addSettled(soup: number, objects: Counted[], sighting: Sighting): Work<void> {
    this.#soups++
    for (const object of objects) {
      let kind = this.#kinds.get(object.apgcode)
      if (!kind) this.#kinds.set(object.apgcode, (kind = { ...object, count: 0, samples: [] }))
      kind.count += object.count
      if (kind.samples.length < MOST.samples && kind.samples.at(-1) !== soup)
        kind.samples.push(soup)
    }
    if (this.#kinds.size >= MOST_WAITING.kinds) this.#mergeKinds()
    if (this.#mayBeLongest(sighting)) this.#addContender(soup, sighting)
    if (this.#contenders.length === MOST_WAITING.contenders) yield* this.#rankContenders()
  }

  *finish(): Work<Haul> {
    yield* this.#rankContenders()
    this.#mergeKinds()
    return {
      ...this.#haul,
      soups: this.#soups,
      unsettled: this.#unsettled,
      unsettledCount: this.#unsettledCount,
    }
  }

  #addContender(soup: number, sighting: Sighting): void {
    this.#contenders.push({ soup, sighting })
    const assured = [...this.#assured, sighting.earliest()]
    this.#assured = assured.sort((a, b) => b - a).slice(0, MOST.longest)
  }

  /** A soup is seen to have settled some time after it did. */
  #mayBeLongest({ generation }: Sighting): boolean {
    const last = MOST.longest - 1
    const toBeat = Math.max(
      this.#haul.longest.at(last)?.generations ?? 0,
      this.#assured.at(last) ?? 0,
    )
    return generation >= toBeat
  }

  *#rankContenders(): Work<void> {
    const latestFirst = this.#contenders
      .splice(0)
      .sort((a, b) => b.sighting.generation - a.sighting.generation)
    for (const { soup, sighting } of latestFirst) {
      if (!this.#mayBeLongest(sighting)) return
      const generations = using(sighting.rewind(), (replay) => replay.generation)
      this.#merge({ longest: [{ soup, generations }] })
      yield 0
    }
  }

  #mergeKinds(): void {
    this.#merge({ objects: [...this.#kinds.values()] })
    this.#kinds.clear()
  }

  #merge(more: Partial<Haul>): void {
    this.#haul = mergeHauls(this.#haul, { ...NO_SOUPS, ...more })
  }
}
