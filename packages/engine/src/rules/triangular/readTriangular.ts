import { countsOf, includes, type Counts } from '../larger/counts'
import { countAmong, ruleOfCounts, type LargerRule } from '../larger/readLarger'
import { readStates, splitCounts } from '../life/readLife'
import { evenGrid } from '../plainGrids'
import type { Refuse } from '../ruleBase'
import { triangleNeighbourhood } from './neighbourhoods'

const FORM = /^(?=.*[\d/])([bscg\dxyz/_]+)L([EVIOBR]?)(\/[cg]?\d+)?$/i
/** A count is one character, so 10, 11 and 12 are letters. */
const DIGITS = [...'0123456789xyz']

/** A rule of counts on triangles. It is Larger than Life's smallest case, with a spelling of its own. */
export function readTriangular(spelling: string, refuse: Refuse): LargerRule | undefined {
  const [, counts, letter, tail = ''] = FORM.exec(spelling) ?? []
  if (!counts) return undefined
  const kind = letter.toUpperCase()
  const neighbourhood = triangleNeighbourhood(kind)
  const most = countAmong(1, neighbourhood)
  const [born, survives, count] = splitCounts(counts + tail, refuse)
  const [birth, survival] = [born, survives].map((half) => readHalf(half, most, refuse))
  const states = readStates(count, refuse)
  const name =
    states > 2
      ? `${spell(survival)}/${spell(birth)}/${states}`
      : `B${spell(birth)}/S${spell(survival)}`
  const rule = ruleOfCounts(`${name}L${kind}`, states, neighbourhood, { birth, survival }, refuse)
  return Object.assign(rule, { gridFor: evenGrid })
}

const readHalf = (half: string, most: number, refuse: Refuse): Counts =>
  countsOf(
    [...half].map((digit) => {
      const count = DIGITS.indexOf(digit)
      if (count < 0) refuse(`has "${digit}" where a count from 0 to ${most} belongs`)
      if (count > most) refuse(`counts ${count} neighbours, but a cell has only ${most}`)
      return [count, count]
    }),
  )

const spell = (counts: Counts): string =>
  DIGITS.filter((_, count) => includes(counts, count)).join('')
