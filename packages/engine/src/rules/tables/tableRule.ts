import type { Fate, RuleBase, Symmetry, Traits } from '../ruleBase'
import { IDENTITY, latticeSymmetries, mapPoint } from '../symmetries'
import { readColors, readNames } from './legend'
import { definitionIn, type Section } from './lines'
import { readingsOf } from './neighbourhoods'
import { C, offsetOf, type Transition } from './nine'
import { readTable, type Table } from './readTable'
import { tableBytes, tableTransition } from './tableTransition'
import { readTree, treeTransition } from './tree'

/** A rule that a `.rule` file defines, by a table or by a tree. */
export interface TableRule extends RuleBase, Traits {
  readonly family: 'table'
  /** About how much memory it takes once compiled, which it is at its first use. */
  readonly bytes: number
}

/** What tables and trees have in common. */
interface Definition extends Pick<TableRule, 'states' | 'bytes' | 'lattice' | 'symmetries'> {
  /** The places that it looks at. */
  readonly places: readonly number[]
  compile(): Transition
}

export function tableRule(name: string, sections: Map<string, Section>, file?: string): TableRule {
  const [kind, section] = definitionIn(sections)
  const { places, compile, ...definition } = (kind === 'TABLE' ? fromTable : fromTree)(section)
  const colors = readColors(sections.get('COLORS'), definition.states)
  const names = readNames(sections.get('NAMES'), definition.states)
  const nine = new Uint8Array(9)
  let transition: Transition | undefined
  return {
    ...definition,
    family: 'table',
    name,
    file,
    range: 1,
    next(cells, at, stride) {
      transition ??= compile()
      if (cells.length === nine.length) return transition(cells)
      for (let y = -1, place = 0; y <= 1; y++) {
        for (let x = -1; x <= 1; x++) nine[place++] = cells[at + y * stride + x]
      }
      return transition(nine)
    },
    neighbours: places.filter((place) => place !== C).map(offsetOf),
    hasCensus: false,
    stateName: (state) => names[state] ?? `state ${state}`,
    stateColor: (state) => colors[state],
    isAlive: (state) => state !== 0,
    fate,
  }
}

/** A table gives no reasons: a change is just what it says of this arrangement. */
function fate(state: number, next: number): Fate {
  if (state === 0) return next === 0 ? 'empty' : 'birth'
  return next === state ? 'survival' : 'arrangement'
}

function fromTable(section: Section): Definition {
  const table = readTable(section)
  const lattice = table.neighbourhood === 'hexagonal' ? 'hexagonal' : 'square'
  return {
    states: table.states,
    bytes: tableBytes(table),
    lattice,
    symmetries: latticeSymmetries(lattice).filter((symmetry) => allows(table, symmetry)),
    places: table.ring,
    compile: () => tableTransition(table),
  }
}

function fromTree(section: Section): Definition {
  const tree = readTree(section)
  return {
    states: tree.states,
    bytes: tree.branches.byteLength,
    lattice: 'square',
    symmetries: [IDENTITY],
    places: tree.order,
    compile: () => treeTransition(tree),
  }
}

/** Whether turning the board only changes the ring into another of the table's readings of it. */
function allows({ ring, symmetry }: Table, turn: Symmetry): boolean {
  const turned = ring
    .map((place) => mapPoint(turn, offsetOf(place)))
    .map(({ x, y }) => C + 3 * y + x)
  return symmetry === 'permute'
    ? turned.every((place) => ring.includes(place))
    : readingsOf(ring, symmetry).some((reading) => reading.join() === turned.join())
}
