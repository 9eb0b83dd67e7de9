import type { Point } from '../../topology/wrap'
import type { Fate, Symmetry, Traits } from '../ruleBase'
import { latticeSymmetries, mapPoint } from '../symmetries'
import { latticeOfName, type LifeRule } from './lifeRule'
import { neighbourBit } from './neighbourBit'

const CENTRE = neighbourBit(0, 0)
const bitOf = ({ x, y }: Point): number => neighbourBit(x, y)

/** These are apart from the rule, so that a board that only runs does not fetch them. */
export function lifeTraits({ name, states, table }: LifeRule): Traits {
  const lattice = latticeOfName(name)
  const neighbours = [-1, 0, 1]
    .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
    .filter((cell) => cell.x || cell.y)
    .filter((cell) => table.some((alive, index) => alive !== table[index ^ bitOf(cell)]))
  const liveIn = (index: number): Point[] => neighbours.filter((cell) => index & bitOf(cell))

  function keepsTable(symmetry: Symmetry): boolean {
    const moved = new Uint16Array(table.length)
    moved[CENTRE] = CENTRE
    for (const cell of neighbours) moved[bitOf(cell)] = bitOf(mapPoint(symmetry, cell))
    return table.every((alive, index) => {
      moved[index] = moved[index & -index] | moved[index & (index - 1)]
      return alive === table[moved[index]]
    })
  }

  function causeOfDeath(count: number): Fate {
    const survivable = [...table.keys()]
      .filter((index) => index & CENTRE && table[index])
      .map((index) => liveIn(index).length)
    if (survivable.length === 0) return 'ageing'
    if (count < Math.min(...survivable)) return 'loneliness'
    return count > Math.max(...survivable) ? 'overcrowding' : 'arrangement'
  }

  return {
    lattice,
    neighbours,
    symmetries: latticeSymmetries(lattice).filter(keepsTable),
    hasCensus: states === 2,
    stateName: (state) => ['dead', 'alive'][state] ?? `dying ${state - 1}`,
    stateColor: () => undefined,
    isAlive: (state) => state === 1,
    fate(state, next, count) {
      if (state === 0) return next ? 'birth' : 'empty'
      return state > 1 ? 'ageing' : next === 1 ? 'survival' : causeOfDeath(count)
    },
  }
}
