import { idleNode, type Contestant } from './contestants'
import type { Measurement } from './job'
import { geometricMean } from './table'

/** The median of one quantity over a contestant's runs, or NaN if it has none. */
export type Results = (contestant: Contestant, quantity: keyof Measurement) => number

/** A number in the table, and the contestants that must run to give it. */
export interface Figure {
  readonly unit: 'ms' | 'MiB'
  readonly contestants: readonly Contestant[]
  value(results: Results, run: 'first' | 'warm'): number
}

export const time = (contestant: Contestant): Figure => ({
  unit: 'ms',
  contestants: [contestant],
  value: (results, run) => results(contestant, run),
})

export const memory = (contestant: Contestant): Figure => ({
  unit: 'MiB',
  contestants: [contestant],
  value: (results) => results(contestant, 'peak'),
})

export const memoryAboveNode = (contestant: Contestant): Figure => ({
  unit: 'MiB',
  contestants: [contestant, idleNode],
  value: (results) => results(contestant, 'peak') - results(idleNode, 'peak'),
})

export const fixedTime = (ms: number): Figure => ({ unit: 'ms', contestants: [], value: () => ms })

const combinedTime =
  (combine: (times: number[]) => number) =>
  (contestants: Contestant[]): Figure => ({
    unit: 'ms',
    contestants,
    value: (results, run) => combine(contestants.map((contestant) => results(contestant, run))),
  })

export const meanTime = combinedTime(geometricMean)
export const bestTime = combinedTime((times) => Math.min(...times.filter(Number.isFinite)))

export const atLeast = (least: number, figure: Figure): Figure => ({
  ...figure,
  value: (results, run) => Math.max(least, figure.value(results, run)),
})

/** A line of the table. `faster` is the least theirs ÷ ours; `within`, the most ours ÷ theirs. */
export interface Row {
  readonly work: string
  readonly ours: Figure
  readonly against: string
  readonly theirs: Figure
  readonly target: { faster: number } | { within: number }
}

export const row = (
  work: string,
  ours: Figure,
  against: string,
  theirs: Figure,
  target: Row['target'],
): Row => ({ work, ours, against, theirs, target })
