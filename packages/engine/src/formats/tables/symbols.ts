import { quote } from '../read/lines'
import type { Doubt } from './table'

/** How much a symbol looks like a live cell. Of two, the heavier is alive. */
export const [BLANK, FAINT, HOLLOW, SOLID, COLOURED] = [0, 1, 2, 3, 4]

const GLYPHS = [' ', '.-_~·∙⋅・–—b', '0Oo□▢▫◻◽☐⬜○◯◦⚪░▒', '1#*Xx@+%&█▓■▪◼◾⬛●•⬤⚫☒✓✔★']

/** These need a separator, or else any prose would be made of cells. */
const WORDS = [
  ' null none nil nan',
  'false dead off no empty f d n F D N',
  '',
  'true alive live on yes 255 t a l y T A L Y',
]

const weightsOf = (lists: string[][]): Map<string, number> =>
  new Map(lists.flatMap((symbols, weight) => symbols.map((symbol) => [symbol, weight])))
const GLYPH_WEIGHTS = weightsOf(GLYPHS.map((glyphs) => [...glyphs]))
const WORD_WEIGHTS = weightsOf(WORDS.map((words) => (words ? words.split(' ') : [])))

export const weightOf = (symbol: string): number | undefined =>
  WORD_WEIGHTS.get(symbol) ?? glyphWeight(symbol)

export const glyphWeight = (symbol: string): number | undefined =>
  GLYPH_WEIGHTS.get(symbol) ?? (/^\p{Extended_Pictographic}$/u.test(symbol) ? COLOURED : undefined)

export const fillsBorder = (symbol: string, state: 'alive' | 'dead'): string =>
  `${quote(symbol)} fills the border, as a frame or a background would, and is read as ${state}.`

/** Noughts and crosses could be either way round, and so could black and white on a dark page. */
const EITHER_WAY = /^([Oo].|[⬜⚪◻◽□][⬛⚫◼◾])$/u

/** A symbol that fills less of a picture than this is the figure, and the other the ground. */
const FIGURE_SHARE = 1 / 3

/** Which of one or two symbols is alive, and whether that is a guess; or else the doubt. */
export function liveSymbol(
  symbols: string[],
  countOf: (symbol: string) => number,
  border?: string,
): { live: string; guess?: string } | Doubt | undefined {
  const weight = (symbol: string): number => weightOf(symbol) ?? BLANK
  const [heavy, light] = symbols.toSorted((a, b) => weight(b) - weight(a))
  if (weight(heavy) <= FAINT || (heavy === '0' && light === undefined)) return undefined
  if (light === undefined && /^[taly]$/i.test(heavy)) return undefined
  const either = weight(heavy) === weight(light ?? '') || EITHER_WAY.test(light + heavy)
  if (border === heavy && !either) {
    // A colour is as good a background as black is.
    const live = weight(light ?? '') === SOLID ? light : heavy
    return { live, guess: fillsBorder(heavy, live === heavy ? 'alive' : 'dead') }
  }
  if (light === undefined || !either) return { live: heavy }

  const tied = weight(heavy) === weight(light)
  const total = countOf(heavy) + countOf(light)
  const figure = [heavy, light].find((symbol) => countOf(symbol) < FIGURE_SHARE * total)
  if (tied && !figure)
    return { cause: `either ${quote(heavy)} or ${quote(light)} could be the live cells` }
  const [live, dead] = figure === light ? [light, heavy] : [heavy, light]
  return { live, guess: `${quote(live)} is read as alive, and ${quote(dead)} as dead.` }
}
