import type { CensusEntry } from './censusData'

/** What a pattern is, taken as a whole, and what becomes of it. */
export interface Identity {
  /**
   * A 'gun' stays put and sends out spaceships for ever. A 'puffer' travels and leaves a trail, which
   * for a rake is of spaceships. Anything else is 'unknown'. Later releases may add kinds.
   */
  readonly kind: 'empty' | 'still-life' | 'oscillator' | 'spaceship' | 'gun' | 'puffer' | 'unknown'
  /** Its name, if it is a well-known object that behaves here as it does in Life. */
  readonly name?: string
  /** Generations until the shape comes back: 1 for a still life. A gun's or puffer's is its engine's. */
  readonly period?: number
  /** Cells that a spaceship or puffer moves rightward in one period. */
  readonly dx?: number
  /** Cells that a spaceship or puffer moves downward in one period. */
  readonly dy?: number
  /** What becomes of it on its own board. */
  readonly outcome: Outcome
  /** The census of what it settles into, where one can be taken, unless it is plain that it repeats as it is. */
  readonly ash?: readonly CensusEntry[]
  /** The figures of its cycle, if it repeats as a whole, now or once it has settled, and is not too large. */
  readonly statistics?: Statistics
  /** With `statistics`, if it stays in place: each cell that is ever not 0, in reading order, with its own period. */
  readonly cellPeriods?: readonly (readonly [x: number, y: number, period: number])[]
}

/** What becomes of a pattern. `at` counts generations from the pattern as it was given. */
export type Outcome =
  | {
      /** No cell is left. */
      readonly kind: 'dies'
      /** The first generation that is empty. */
      readonly at: number
    }
  | {
      /** All that is left repeats in place, or is a spaceship that will never hit anything. */
      readonly kind: 'settles'
      /** The first such generation, which is 0 for what repeats already. */
      readonly at: number
      /** That of the whole if its shape comes back, and otherwise that of what stays. */
      readonly period: number
      /** How many cells are not 0 then. */
      readonly population: number
    }
  | {
      /** Its population rises steadily for ever. */
      readonly kind: 'grows'
    }
  | {
      /** The search gave up. */
      readonly kind: 'undecided'
      /** Which limit it met. Later releases may add reasons. */
      readonly reason: 'too-many-cells' | 'too-many-generations'
      /** The generation at which it gave up, which is 0 if it never looked. */
      readonly at: number
      /** That limit, in cells or in generations. */
      readonly limit: number
    }

/** The figures of one cycle. Nothing is rounded. A dying cell under Generations is not a live one. */
export interface Statistics {
  /** The fewest live cells in any phase. */
  readonly minPopulation: number
  /** The most live cells in any phase. */
  readonly maxPopulation: number
  /** That of the box round all of its phases or, for a spaceship, of its widest phase. */
  readonly width: number
  /** That of the box round all of its phases or, for a spaceship, of its tallest phase. */
  readonly height: number
  /** The mean number of births and deaths in a generation. */
  readonly heat: number
  /** Generations until its shape comes back, perhaps turned or mirrored. */
  readonly mod: number
  /** How many cells change. A spaceship has neither this nor the next three. */
  readonly rotor?: number
  /** How many cells are not 0, and never change. */
  readonly stator?: number
  /** The rotor's share of the rotor and stator together. */
  readonly volatility?: number
  /** The share of those that change with the full period. */
  readonly strictVolatility?: number
  /** The isotropic rule with the fewest births and survivals in which it works, if its own rule is such a one. */
  readonly minRule?: string
  /** The one with the most, short of B0. */
  readonly maxRule?: string
}
