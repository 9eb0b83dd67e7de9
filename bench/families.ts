import { createPattern, formatPattern, randomSoup } from '@lifeboard/engine'
import { join } from 'node:path'
import { bgolly, lifeboard, written } from './contestants'
import { row, time, type Row } from './figures'

/** The folder of a Golly 5, with its bgolly, Patterns and Rules. No package has one. */
export const { GOLLY_5 } = process.env

const SIDE = 1024

/** Under these, a soup never settles, so neither side can rest. Where Golly is slow, the run is short. */
const LIVELY_RULES: [name: string, rule: string, generations: number][] = [
  ['range 1', 'R1,C2,S1-4,B1-4', 500],
  ['range 2', 'R2,C2,S1-12,B1-12', 500],
  ['range 3', 'R3,C2,S1-24,B1-24', 500],
  ["range 5, Bosco's rule", 'R5,C2,S33-57,B34-45', 500],
  ['range 10, Bugsmovie', 'R10,C2,S122-211,B123-170', 500],
  ['range 20', 'R20,C2,S1-840,B1-840', 500],
  ['range 50', 'R50,C2,S1-5100,B1-5100', 500],
  ['range 200', 'R200,C2,S1-80400,B1-80400', 500],
  // Here every cell sees nearly the whole board, and with two states all soon do the same.
  ['range 500, three states', 'R500,C3,S668000-1002000,B1-668000', 100],
  ['range 1, von Neumann', 'R1,C2,S1-2,B1-2,NN', 100],
  ['range 2, von Neumann', 'R2,C2,S1-6,B1-6,NN', 100],
  ['range 5, von Neumann', 'R5,C2,S1-30,B1-30,NN', 100],
  ['range 20, von Neumann', 'R20,C2,S1-420,B1-420,NN', 50],
  ['range 100, von Neumann', 'R100,C2,S1-10100,B1-10100,NN', 25],
  ['range 2, circular', 'R2,C2,S1-10,B1-10,NC', 100],
  ['range 5, circular', 'R5,C2,S1-48,B1-48,NC', 100],
  ['range 20, circular', 'R20,C2,S1-650,B1-650,NC', 25],
  ['range 100, circular', 'R100,C2,S1-15850,B1-15850,NC', 10],
]

/** A soup with as many cells in each of the rule's states, of which there are two or three. */
function soupOnTorus(rule: string): string {
  const layer = (seed: number, density: number, state: number) =>
    [...randomSoup({ width: SIDE, height: SIDE, seed, density }).cells()].map(
      ([x, y]) => [x, y, state] as const,
    )
  const cells = rule.includes('C3')
    ? [...layer(1, 1 / 2, 1), ...layer(2, 1 / 3, 2)]
    : layer(1, 1 / 2, 1)
  return formatPattern(createPattern({ cells, rule: `${rule}:T${SIDE},${SIDE}` }))
}

export function largerThanLife(): Row[] {
  if (!GOLLY_5) return []
  const program = join(GOLLY_5, 'bgolly')
  return LIVELY_RULES.map(([name, rule, generations]) => {
    const work = written(`Larger than Life: ${name}, ${generations} generations`, generations, () =>
      soupOnTorus(rule),
    )
    const rival = bgolly(work, 'Larger than Life', program)
    const ours = lifeboard(work, { expected: rival.population })
    return row(work.name, time(ours), 'Golly 5', time(rival), { faster: 3 })
  })
}
