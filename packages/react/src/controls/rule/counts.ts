/** A rule that only counts live neighbours, taken apart. */
export interface Counts {
  /** The numbers of neighbours with which a cell is born, and survives, as digits in order. */
  birth: string
  survival: string
  states: number
  /** 'V' for von Neumann's neighbourhood, 'H' for hexagons, 'L' and perhaps a letter for triangles, or ''. */
  neighbourhood: string
  /** 'History', 'Super' or ''. */
  marks: string
}

const TWO_STATES =
  /^B(?<birth>[\dxyz]*)\/S(?<survival>[\dxyz]*)(?<neighbourhood>[VH]?|L[A-Z]?)(?<marks>History|Super|)$/
const GENERATIONS =
  /^(?<survival>[\dxyz]*)\/(?<birth>[\dxyz]*)\/(?<states>\d+)(?<neighbourhood>[VH]?|L[A-Z]?)$/
const NEIGHBOURS: Record<string, number> = {
  '': 8,
  V: 4,
  H: 6,
  L: 12,
  LE: 3,
  LV: 9,
  LI: 6,
  LO: 6,
  LB: 9,
  LR: 3,
}

/** It takes the canonical spelling, and gives null for a rule of any other kind. */
export function countsOf(rule: string): Counts | null {
  const spelt = rule.replace(/^Life(?=History$|Super$)/, 'B3/S23')
  const parts = (TWO_STATES.exec(spelt) ?? GENERATIONS.exec(spelt))?.groups
  if (!parts) return null
  const { birth, survival, states = 2, neighbourhood, marks = '' } = parts
  return { birth, survival, states: Number(states), neighbourhood, marks }
}

export const spellCounts = ({ birth, survival, states, neighbourhood, marks }: Counts): string =>
  `B${birth}/S${survival}${states > 2 ? `/${states}` : ''}${neighbourhood}${marks}`

/** Each number of neighbours that a cell can have, as a digit. Past 9, the digits are letters. */
export const digitsFor = (neighbourhood = ''): string[] =>
  [...'0123456789xyz'].slice(0, 1 + NEIGHBOURS[neighbourhood])

export const toggled = (digits: string, digit: string): string =>
  digits.includes(digit) ? digits.replace(digit, '') : [...digits, digit].sort().join('')
