/** A diagram of the Life Lexicon. Its figures are for B3/S23 on the infinite plane. */
export interface LexiconEntry {
  /** Unique in the Lexicon. A pattern that is in the catalogue too has the same id there. */
  readonly id: string
  /** What `identify` and `census` call it, unless it is an example. A term's second diagram ends in "(2)". */
  readonly name: string
  /** Its other names. */
  readonly aliases?: readonly string[]
  /** Set if the diagram only illustrates a term, such as "Tagalong", and so is not called by it. */
  readonly example?: true
  /** What `identify` takes it for. Later releases may add kinds. */
  readonly kind: 'still-life' | 'oscillator' | 'spaceship' | 'gun' | 'puffer' | 'unknown'
  /** Generations until it repeats. For a puffer or gun, until its engine does. */
  readonly period?: number
  /** Cells moved rightward in one period. */
  readonly dx?: number
  /** Cells moved downward in one period. */
  readonly dy?: number
  /** Generations until it dies or settles, if it does not repeat from the start. */
  readonly lifespan?: number
  /** Who found it, where the Lexicon says so plainly. */
  readonly discoverer?: string
  /** When it was found, where the Lexicon says so plainly. */
  readonly year?: number
  /** That of the box round its cells. */
  readonly width: number
  /** That of the box round its cells. */
  readonly height: number
  /** The cells, ready for `pattern` or `parsePattern`. */
  readonly rle: string
}
