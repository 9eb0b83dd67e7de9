import type { Refuse } from '../ruleBase'

const RUNS = /^(?:G(\d+))?R(\d+)B(\d+)T(\d+)S(\d+)T(\d+)$/
const BITS = /^(?:G(\d+))?R(\d+)B([\dA-F]*)S([\dA-F]*)(Z?)$/

/** A range rule in one of Catagolue's two spellings, respelt as MCell's or as HROT. Other text stays as it is. */
export function fromCatagolue(text: string, refuse: Refuse): string {
  if (RUNS.test(text)) return text.replace(RUNS, 'R$2,C0$1,M1,S$5..$6,B$3..$4,NM')
  const [, states = 2, range, birth, survival, survivesAlone] = BITS.exec(text) ?? []
  if (!range) return text
  const digits = +range * (+range + 1)
  if (birth.length !== digits || survival.length !== digits) {
    refuse(`needs ${digits} hexadecimal digits after each of b and s`)
  }
  return `R${range},C${states},S${survivesAlone && '0,'}${countsIn(survival)},B${countsIn(birth)}`
}

/** The lowest bit stands for one neighbour. */
const countsIn = (digits: string): string =>
  [...digits]
    .reverse()
    .flatMap((digit, at) =>
      [0, 1, 2, 3].filter((bit) => (parseInt(digit, 16) >> bit) & 1).map((bit) => 4 * at + bit + 1),
    )
    .join()
