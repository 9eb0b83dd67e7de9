import type { Topology } from '@engine/topology'
import type { ColorMode, Palette, StopWhen } from '../board/core/options/options'

/** The attributes of `<life-player>`. Its text is the pattern, in any format. */
export interface LifePlayerAttributes {
  /** The address of a pattern's file, which wins over the text. It may be gzipped, or a zip. */
  src?: string
  /** Starts the run, unless the user prefers reduced motion. Taking it away stops the run. */
  autoplay?: boolean
  /** Generations a second. The default is 10. */
  speed?: number
  /** Lets users draw, and adds Undo and Redo. */
  editable?: boolean
  /** The rule, which wins over the pattern's own. */
  rule?: string
  /** How the board's edges join. The default is 'infinite'. */
  topology?: Topology
  /** How many cells wide a finite board is. */
  columns?: number
  /** How many cells high a finite board is. */
  rows?: number
  /** Starts with random cells, if there is no pattern. */
  soup?: boolean
  /** After this generation, the run starts again. */
  loop?: number
  /** A run stops at exactly this generation. */
  'stop-at'?: number
  /** When a run stops by itself. The default is 'never'. */
  'stop-when'?: StopWhen
  /** Pixels a cell. */
  'cell-size'?: number
  /** How cells are coloured. The default is 'mono'. */
  'color-mode'?: ColorMode
  /** 'colorblind' swaps the default colours for orange and blue. */
  palette?: Palette
  /** Stops users from panning and zooming. */
  'lock-view'?: boolean
}

/** The attributes of `<life-backdrop>`. Its text is a pattern to start from, in any format. */
export interface LifeBackdropAttributes {
  /** Words to start from. With neither words nor a pattern, it is a soup. */
  text?: string
  /** The address of a pattern's file, which wins over the element's text. */
  src?: string
  /** Generations a second, from 0 to 120. The default is 8. */
  speed?: number
  /** A B/S rule without B0. The default is the pattern's, or B3/S23. */
  rule?: string
  /** Pixels a cell, from 3 to 256. */
  'cell-size'?: number
}

/** For each attribute, a function from its text to its value. A board checks the values itself. */
export type Readers<Attributes> = {
  [Name in keyof Attributes]-?: (text: string) => Attributes[Name]
}

/** As in the rest of HTML, a flag is on if it is there at all. */
const flag = (): boolean => true
const words = (text: string): string | undefined => text.trim() || undefined
const choice = <Choice>(text: string): Choice => words(text.toLowerCase()) as Choice
/** Text that is no number stays as it is, so that the refusal can quote it. */
const number = (text: string): number | undefined =>
  Number.isNaN(Number(words(text))) ? (words(text) as never) : Number(text)

export const PLAYER: Readers<LifePlayerAttributes> = {
  src: words,
  autoplay: flag,
  speed: number,
  editable: flag,
  rule: words,
  topology: choice,
  columns: number,
  rows: number,
  soup: flag,
  loop: number,
  'stop-at': number,
  'stop-when': choice,
  'cell-size': number,
  'color-mode': choice,
  palette: choice,
  'lock-view': flag,
}

export const BACKDROP: Readers<LifeBackdropAttributes> = {
  text: words,
  src: words,
  speed: number,
  rule: words,
  'cell-size': number,
}

type CamelCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<Rest>}`
  : Name

/** Attributes under the names that props have. */
export type Props<Attributes> = { [Name in keyof Attributes as CamelCase<Name>]: Attributes[Name] }

export function propsOf<Attributes>(
  element: Element,
  readers: Readers<Attributes>,
): Props<Attributes> {
  const props = Object.entries<(text: string) => unknown>(readers).flatMap(([name, read]) => {
    const text = element.getAttribute(name)
    const prop = name.replace(/-(.)/, (_, letter: string) => letter.toUpperCase())
    return text === null ? [] : [[prop, read(text)]]
  })
  return Object.fromEntries(props)
}
