import { countBits } from '../../pattern/bits'
import type { AlternatingRule } from '../alternating/takeTurns'
import { ruleOfTable } from '../b0/readB0'
import type { LifeRule } from '../life/lifeRule'
import { neighbourBit } from '../life/neighbourBit'
import { checkHalf, COUNTS, MAX_LENGTH, readStates, splitCounts } from '../life/readLife'
import { NEIGHBOURHOODS, tableOfCounts } from '../life/table'
import type { Refuse } from '../ruleBase'
import { letterOf, lettersFor } from './letters'

const { H } = NEIGHBOURHOODS
const CENTRE = neighbourBit(0, 0)
/** The cells in a MAP's index, from its lowest bit up. This is LifeViewer's order: Golly's algorithms disagree. */
const MAP_BITS = [
  [0, -1],
  [-1, -1],
  [1, 0],
  [0, 0],
  [-1, 0],
  [1, 1],
  [0, 1],
].map(([dx, dy]) => neighbourBit(dx, dy))
/** The index into a table of each of a MAP's entries. */
const INDICES = MAP_BITS.reduce(
  (indices, bit) => indices.concat(indices.map((index) => index | bit)),
  [0],
)

const MAP = /^map([a-z\d+/]{22})(?:==)?(?:\/[cg]?(\d+))?$/i
const SUFFIX = /h(?=(\/[cg]?\d*)?$)/i

/** Isotropic and MAP rules on hexagons. Each is a table of the 3×3 square that ignores two corners. */
export function readHexagonal(
  spelling: string,
  refuse: Refuse,
): LifeRule | AlternatingRule | undefined {
  const [table, count] = readMap(spelling) ?? readLetters(spelling, refuse) ?? []
  if (!table) return undefined
  const states = readStates(count, refuse)
  return ruleOfTable(hexagonalName(table, states), table, states, refuse)
}

type Reading = [table: Uint8Array, states?: string]

function readMap(spelling: string): Reading | undefined {
  const [, base64, states] = MAP.exec(spelling) ?? []
  if (!base64) return undefined
  const bytes = atob(base64)
  const table = new Uint8Array(512).map((_, index) => {
    const entry = INDICES.indexOf(index & (H | CENTRE))
    return (bytes.charCodeAt(entry >> 3) >> (7 - (entry & 7))) & 1
  })
  return [table, states]
}

function readLetters(spelling: string, refuse: Refuse): Reading | undefined {
  if (spelling.length > MAX_LENGTH || !COUNTS.test(spelling)) return undefined
  if (!SUFFIX.test(spelling) || !/[omp]/i.test(spelling)) return undefined
  const [birth, survival, states] = splitCounts(spelling.replace(SUFFIX, ''), refuse)
  for (const half of [birth, survival]) checkHalf(half, 6, refuse, lettersFor)
  return [tableOfCounts(birth, survival, H, letterOf), states]
}

/** The canonical spelling, which has counts and letters if those give this very table. */
export function hexagonalName(table: Uint8Array, states: number): string {
  const tail = states > 2 ? `/${states}` : ''
  const [birth, survival] = [0, CENTRE].map((centre) =>
    spellHalf(INDICES.filter((index) => (index & CENTRE) === centre && table[index])),
  )
  if (tableOfCounts(birth, survival, H, letterOf).every((next, index) => next === table[index])) {
    return tail ? `${survival}/${birth}${tail}H` : `B${birth}/S${survival}H`
  }
  const bytes = new Uint8Array(INDICES.length / 8)
  INDICES.forEach((index, entry) => (bytes[entry >> 3] |= table[index] << (7 - (entry & 7))))
  return `MAP${btoa(String.fromCharCode(...bytes)).slice(0, -2)}${tail}`
}

function spellHalf(indices: number[]): string {
  const spell = (count: number): string => {
    const kept = indices.filter((index) => countBits(index & H) === count).map(letterOf)
    if (kept.length === 0) return ''
    const others = [...lettersFor(count)].filter((letter) => !kept.includes(letter))
    return count + ['', `-${others[0]}`, kept[0]][others.length]
  }
  return [0, 1, 2, 3, 4, 5, 6].map(spell).join('')
}
