import type { Board } from 'lifeboard'
import { create } from 'zustand'

export const MAX_SAMPLES = 1000

/** The population at generations that were shown, in rising order and in bounded memory. */
export class PopulationLog {
  generations: number[] = []
  populations: number[] = []

  /** Whatever was known of this generation or later ones is dropped: it was rewound or edited. */
  add(generation: number, population: number): void {
    const kept = this.generations.findLastIndex((known) => known < generation) + 1
    this.generations.splice(kept, Infinity, generation)
    this.populations.splice(kept, Infinity, population)
    if (this.generations.length > MAX_SAMPLES) this.thin()
  }

  /** Drops the sample whose neighbours are closest, so that those left are evenly spread. */
  private thin(): void {
    const { generations, populations } = this
    const gap = (at: number): number => generations[at + 1] - generations[at - 1]
    let crowded = 1
    for (let at = 2; at < generations.length - 1; at++) if (gap(at) < gap(crowded)) crowded = at
    generations.splice(crowded, 1)
    populations.splice(crowded, 1)
  }
}

/** Subscribers hear of every sample, though the log itself changes only with the pattern. */
export const usePopulation = create(() => ({ log: new PopulationLog() }))

/** Keeps the log while the chart is closed too. Returns a function that stops that. */
export function recordPopulation(board: Board): () => void {
  return board.subscribe(({ generation, population, about }, before) => {
    const replaced = about !== before.about
    if (!replaced && generation === before.generation && population === before.population) return
    const log = replaced ? new PopulationLog() : usePopulation.getState().log
    log.add(generation, population)
    usePopulation.setState({ log })
  })
}
