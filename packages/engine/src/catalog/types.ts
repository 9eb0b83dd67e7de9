/** The id of one of the catalogue's categories. */
export type CategoryId =
  'normal' | 'stable' | 'periodic' | 'methuselah' | 'glider' | 'puffer' | 'fuse' | 'other'

/** A kind of behaviour that patterns share. */
export interface Category {
  /** What its entries have as their `category`. */
  readonly id: CategoryId
  /** Its name, for people. */
  readonly name: string
  /** What its patterns have in common, in plain text. */
  readonly description: string
}

/** A built-in pattern. Its figures are for B3/S23 on the infinite plane. */
export interface CatalogEntry {
  /** A short name for programs, such as 'gosper-glider-gun'. */
  readonly id: string
  /** Its name, for people. */
  readonly name: string
  /** The kind of pattern that it is. */
  readonly category: CategoryId
  /** What it is and does, in plain text. */
  readonly description: string
  /** How many cells wide it is at the start. */
  readonly width: number
  /** How many cells high it is at the start. */
  readonly height: number
  /** The cells, ready for `pattern` or `parsePattern`. */
  readonly rle: string
  /** Generations until it repeats. For a puffer or gun, until its engine does. */
  readonly period?: number
  /** Cells moved rightward in one period. */
  readonly dx?: number
  /** Cells moved downward in one period. */
  readonly dy?: number
  /** Generations until only still lifes, oscillators and escaping ships are left, or nothing. */
  readonly lifespan?: number
  /** Who found it, if that is known. */
  readonly discoverer?: string
  /** The year in which it was found, if that is known. */
  readonly year?: number
}

/** A pattern on the shelf of landmarks. */
export interface Landmark extends CatalogEntry {
  /** What it is, more exactly than its category says. Later releases may add kinds. */
  readonly kind:
    | 'gun'
    | 'spaceship'
    | 'puffer'
    | 'rake'
    | 'reflector'
    | 'oscillator'
    | 'methuselah'
    | 'spacefiller'
    | 'wickstretcher'
    | 'growing spaceship'
}

/** A rule, and a pattern that shows it off. */
export interface RulePreset {
  /** A short name for programs. */
  readonly id: string
  /** The rule's name, for people. */
  readonly name: string
  /** The canonical spelling. LifeHistory keeps its further states only with `marks`. */
  readonly rule: string
  /** What the rule and its pattern do, in plain text. */
  readonly description: string
  /** The cells with their rule and any grid, ready for `pattern` or `parsePattern`. */
  readonly rle: string
  /** Generations a second that suit it. */
  readonly speed: number
  /** What to show of one that grows. */
  readonly view?: {
    readonly x: number
    readonly y: number
    readonly width: number
    readonly height: number
  }
}
