import type { Board, EditCause } from 'lifeboard'
import { create } from 'zustand'
import { subscribeToEdits } from '../edits'

export const MAX_SAMPLES = 1000

/** After these, what the chart shows of earlier generations is still how the board got here. */
const SAME_PATTERN: EditCause[] = ['cells', 'rule', 'grid', 'resize']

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
  function record(log = usePopulation.getState().log): void {
    const { generation, population } = board.getState()
    log.add(generation, population)
    usePopulation.setState({ log })
  }
  const stops = [
    board.subscribe((now, before) => {
      if (now.revision === before.revision && now.generation !== before.generation) record()
    }),
    subscribeToEdits((cause) =>
      record(SAME_PATTERN.includes(cause) ? undefined : new PopulationLog()),
    ),
  ]
  record(new PopulationLog())
  return () => stops.forEach((stop) => stop())
}
