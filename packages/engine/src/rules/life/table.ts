import { countBits } from '../../pattern/bits'
import { henselLetter, MOORE } from './hensel'

const CENTRE = 0b000_010_000

/** The neighbours that count under each suffix, as bits of a table index. */
export const NEIGHBOURHOODS: Record<string, number> = {
  '': MOORE,
  V: 0b010_101_010,
  H: 0b110_101_011,
}

const INDICES = Array.from({ length: 512 }, (_, index) => index)

/** The table of a birth and a survival half, such as '36' and '2-i34q'. */
export function tableOfCounts(
  birth: string,
  survival: string,
  neighbours: number,
  letterOf = henselLetter,
): Uint8Array {
  const halves = [birth, survival].map((half) => [...half.matchAll(/(\d)(-?)(\D*)/g)])
  return Uint8Array.from(INDICES, (index) => {
    const holds = ([, count, minus, letters]: string[]): boolean =>
      +count === countBits(index & neighbours) &&
      (!letters || letters.includes(letterOf(index)) === !minus)
    return Number(halves[index & CENTRE ? 1 : 0].some(holds))
  })
}

/** The table of a MAP rule, which lists only the neighbourhood's own cells in its index. */
export function tableOfMap(base64: string, neighbours: number): Uint8Array {
  const bytes = atob(base64)
  return Uint8Array.from(INDICES, (index) => {
    let entry = 0
    for (let bit = 256; bit > 0; bit >>= 1) {
      if (bit & (neighbours | CENTRE)) entry = 2 * entry + (index & bit ? 1 : 0)
    }
    return (bytes.charCodeAt(entry >> 3) >> (7 - (entry & 7))) & 1
  })
}

/** The letters, in order, of the neighbourhoods with this count that pass a test. */
export function lettersOf(count: number, passes = (index: number) => index >= 0): string {
  const shapes = INDICES.filter((index) => countBits(index & MOORE) === count && passes(index))
  return [...new Set(shapes.map(henselLetter))].sort().join('')
}

/**
 * The canonical spelling: the first notation that gives this very table. Every spelling of a rule
 * therefore has one name, and names can be compared. `only` is the one suffix that it may have.
 */
export function nameOf(table: Uint8Array, states: number, only?: string): string {
  const tail = states > 2 ? `/${states}` : ''
  for (const [suffix, isotropic] of [[''], ['V'], ['H'], ['', true]] as const) {
    if (suffix !== (only ?? suffix)) continue
    const neighbours = NEIGHBOURHOODS[suffix]
    const [birth, survival] = [0, CENTRE].map((centre) => {
      const lives = (index: number): boolean => table[(index & MOORE) | centre] === 1
      const counts = new Set(INDICES.filter(lives).map((index) => countBits(index & neighbours)))
      const spell = (count: number): string => count + (isotropic ? shapesOf(count, lives) : '')
      return [...counts].sort().map(spell).join('')
    })
    if (tableOfCounts(birth, survival, neighbours).every((next, index) => next === table[index])) {
      return (tail ? `${survival}/${birth}${tail}` : `B${birth}/S${survival}`) + suffix
    }
  }
  const bytes = new Uint8Array(64)
  for (const index of INDICES) bytes[index >> 3] |= table[index] << (7 - (index & 7))
  return `MAP${btoa(String.fromCharCode(...bytes)).slice(0, -2)}${tail}`
}

function shapesOf(count: number, lives: (index: number) => boolean): string {
  const kept = lettersOf(count, lives)
  const others = lettersOf(count, (index) => !lives(index))
  return !others ? '' : others.length + 1 < kept.length ? `-${others}` : kept
}
