import type { Refuse } from '../ruleBase'
import { fromCatagolue } from './catagolue'
import { countsOf, type Counts, type Run } from './counts'

/** What a rule's text says, in any of the notations. */
export interface Notation {
  /** As Golly spells it. */
  readonly name: string
  readonly range: number
  readonly states: number
  /** 1 if a live cell counts itself. */
  readonly middle: number
  readonly survival: Counts
  readonly birth: Counts
  /** What follows N. */
  readonly neighbourhood: string
}

const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/
const MCELL = /^R(\d+),C(\d+),M([01]),S(\d+\.\.\d+),B(\d+\.\.\d+),N(.+)$/
const HROT = /^R(\d+),C(\d+),S([\d,-]*),B([\d,-]*)(?:,N(.+))?$/

/** Gives undefined for text that does not even begin as one of them. */
export function readNotation(spelling: string, refuse: Refuse): Notation | undefined {
  const text = fromCatagolue(spelling.toUpperCase(), refuse).replace(
    EVANS,
    'R$1,C0,M1,S$4..$5,B$2..$3,NM',
  )
  if (!/^R?\d+,/.test(text)) {
    if (/^(G\d+)?R\d+B/.test(text))
      refuse("is not one of Catagolue's range rules, as in r2b4t4s10t19 or r2b000008s03ff00")
    return undefined
  }
  const [mcell, hrot] = [MCELL.exec(text), HROT.exec(text)]
  const [, range, count, middle, survives, born, neighbourhood = 'M'] =
    mcell ??
    hrot?.toSpliced(3, 0, '0') ??
    refuse('is not Larger than Life as in R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45')
  if (+count > 256) refuse('is past the limit of 256 states', 'limit')
  const states = Math.max(2, +count)
  const [survival, birth] = [survives, born].map((list) => readCounts(list, refuse))

  const spell = (counts: Counts): string =>
    counts.map((run) => (mcell ? run.join('..') : [...new Set(run)].join('-'))).join()
  const name = [
    `R${+range},C${states > 2 ? states : 0}`,
    ...(mcell ? [`M${middle}`] : []),
    `S${spell(survival)},B${spell(birth)}`,
    ...(mcell || neighbourhood !== 'M' ? [`N${neighbourhood}`] : []),
  ].join()
  return { name, range: +range, states, middle: +middle, survival, birth, neighbourhood }
}

function readCounts(list: string, refuse: Refuse): Counts {
  const readRun = (item: string): Run => {
    const [, first, last = first] =
      /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(item) ??
      refuse(`has "${item.slice(0, 20)}" where a count, or a run such as 2-3, belongs`)
    return +first <= +last ? [+first, +last] : refuse(`has counts from ${+first} down to ${+last}`)
  }
  return countsOf(list.split(',').filter(Boolean).map(readRun))
}
