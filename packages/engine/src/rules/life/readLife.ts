import { countBits } from '../../pattern/bits'
import { ruleNamed } from '../names'
import { LIFE, type Refuse } from '../ruleBase'
import { lifeRule, type LifeRule } from './lifeRule'
import { lettersOf, nameOf, NEIGHBOURHOODS, tableOfCounts, tableOfMap } from './table'

/** The suffix of LifeHistory, LifeSuper and their kin. Alone, it is Life's. */
export const MARKS_SUFFIX = /(history|super)$/i

/** Far above any real rule. It also bounds the work of the regular expressions below. */
export const MAX_LENGTH = 300

export const TABLE_NAME =
  /^(wireworld|langton|codd|jvn|nobili|hutton)|turmite|emulated$|investigator$/i

const UNSUPPORTED: [RegExp, string][] = [
  [/^r\d+,|^r\d+b\d|^(\d+,){4}/i, 'a Larger than Life rule'],
  [/^w\d+$/i, 'a Wolfram rule'],
  [/^b[^/]*\d-?[omp].*h$|^b.*\/s.*\d-?[omp].*h$/i, 'an isotropic hexagonal rule'],
  [/^map[a-z\d+/]{22}(==)?(\/\d+)?$/i, 'a hexagonal MAP rule'],
  [TABLE_NAME, 'a rule table'],
]

/** Reads a rule of Life's family, and refuses any other. It pays no heed to a History or Super suffix. */
export function readLife(spelling: string, refuse: Refuse): LifeRule {
  const [table, states] = readTable(spelling, refuse)
  if (table[0]) refuse('has B0 (birth from nothing), which is not supported', 'unsupported-rule')
  return lifeRule(nameOf(table, states), table, states)
}

/** The table just as it is spelt, and so perhaps with B0. */
export function readTable(spelling: string, refuse: Refuse): [table: Uint8Array, states: number] {
  if (spelling.length > MAX_LENGTH) refuse('is too long')
  const family = UNSUPPORTED.find(([form]) => form.test(spelling))?.[1]
  if (family) refuse(`is ${family}, which is not supported`, 'unsupported-rule')
  const base = spelling.replace(MARKS_SUFFIX, '') || LIFE
  const [table, count] = readMap(base, refuse) ?? readCounts(ruleNamed(base) ?? base, refuse)
  const states = readStates(count, refuse)
  if (base !== spelling && states > 2) refuse('cannot be both Generations and History')
  return [table, states]
}

/** The number of states, where a rule gives one. */
export const readStates = (text: string = '2', refuse: Refuse): number =>
  /^\d+$/.test(text) && +text >= 2 && +text <= 256
    ? +text
    : refuse('needs a number of states from 2 to 256')

type Reading = [table: Uint8Array, states?: string]

function readMap(text: string, refuse: Refuse): Reading | undefined {
  if (!/^map/i.test(text)) return undefined
  const [, base64, states] =
    /^map([a-z\d+/]{86}|[a-z\d+/]{6})(?:==)?(?:\/[cg]?(\d+))?$/i.exec(text) ??
    refuse('needs 86 base64 characters after MAP')
  return [tableOfMap(base64, NEIGHBOURHOODS[base64.length === 6 ? 'V' : '']), states]
}

/** How a rule of counts begins, as against a name. */
export const COUNTS = /^([bs]{0,2}([\d/_]|$)|g\d+b)/i

function readCounts(text: string, refuse: Refuse): Reading {
  if (!COUNTS.test(text)) {
    refuse('is unknown: write one like B3/S23, or a name like HighLife')
  }
  const suffix = /[vh](?=(\/[cg]?\d*)?$)/i.exec(text)?.[0] ?? ''
  const neighbours = NEIGHBOURHOODS[suffix.toUpperCase()]
  const [birth, survival, states] = splitCounts(text.replace(suffix, ''), refuse)
  for (const half of [birth, survival]) checkHalf(half, countBits(neighbours), refuse)
  return [tableOfCounts(birth, survival, neighbours), states]
}

/** The parts of a rule of counts, in small letters. The suffix of its neighbourhood is already off. */
export function splitCounts(
  text: string,
  refuse: Refuse,
): [birth: string, survival: string, states?: string] {
  const plain = text
    .toLowerCase()
    .replaceAll('_', '/')
    .replace(/^g(\d+)(.*)/, '$2/$1')
  const [, firstMark, first, slash, secondMark, second, states] =
    /^([bs]?)([^bs/]*)(\/?)([bs]?)([^bs/]*)(?:\/[cg]?([^/]*))?$/.exec(plain) ??
    refuse('has too many parts: write one like B3/S23, or B2/S345/4 for Generations')
  if (firstMark === secondMark && (firstMark || !slash)) {
    refuse('needs one B for births and one S for survivals, as in B3/S23')
  }
  return firstMark === 'b' || secondMark === 's' ? [first, second, states] : [second, first, states]
}

export function checkHalf(
  half: string,
  most: number,
  refuse: Refuse,
  lettersFor = (count: number): string => (most === 8 ? lettersOf(count) : ''),
): void {
  if (/^\D/.test(half)) refuse(`has "${half[0]}" where a count from 0 to ${most} belongs`)
  for (const [, count, minus, letters] of half.matchAll(/(\d)(-?)(\D*)/g)) {
    if (+count > most) refuse(`counts ${count} neighbours, but a cell has only ${most}`)
    const known = minus + letters && lettersFor(+count)
    const stray = [...letters].find((letter) => !known.includes(letter)) ?? (letters ? '' : minus)
    if (stray) {
      refuse(
        `has "${stray}" after ${count}, which takes ${known ? 'the' : 'no'} letters${known && ` ${known}`}`,
      )
    }
    if (minus && half.split(count).length > 2) refuse(`gives the count ${count} twice`)
  }
}
