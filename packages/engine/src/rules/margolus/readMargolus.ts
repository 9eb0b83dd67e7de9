import { IN_BLOCKS } from '../places/places'
import { evenGrid } from '../plainGrids'
import type { Refuse, RuleBase, Traits } from '../ruleBase'
import { BLOCK_AROUND, cornerOf, CORNERS, FULL } from './blocks'
import { margolusTraits } from './traits'

/** The board is cut into blocks of 2×2 cells, and a table says what each block becomes. */
export interface MargolusRule extends RuleBase, Traits {
  readonly family: 'margolus'
  /** The table for even generations, and the one for odd ones. */
  readonly turns: readonly (readonly number[])[]
}

/** It takes MCell's spelling too, `MS,D0;8;4;…`. */
export function readMargolus(spelling: string, refuse: Refuse): MargolusRule | undefined {
  const list = /^m(?:s,?d)?(\d+[,;].*)/i.exec(spelling)?.[1].split(/[,;]/)
  if (!list) return undefined
  if (list.length !== FULL + 1 || !list.every((entry) => /^\d+$/.test(entry) && +entry <= FULL)) {
    refuse('needs 16 numbers from 0 to 15 after M, as a Margolus rule, and nothing else')
  }
  const table = list.map(Number)
  const hasB0 = table[0] > 0
  if (hasB0 && (table[0] !== FULL || table[FULL] !== 0)) {
    refuse(
      'changes empty blocks, which is supported only if it begins with 15 and ends with 0',
      'unsupported-rule',
    )
  }
  // The background is then alive in odd generations, and the cells are those that differ from it.
  const turns = hasB0 ? [table.map((next) => next ^ FULL), table.toReversed()] : [table, table]

  return {
    ...margolusTraits(table),
    family: 'margolus',
    name: `M${table.join()}`,
    states: 2,
    range: 1,
    alternates: true,
    hasB0,
    turns,
    ...IN_BLOCKS,
    gridFor: evenGrid,
    next(cells, at, stride, generation, place = CORNERS[0]) {
      const corner = cornerOf(place, generation)
      const block = BLOCK_AROUND[corner].reduce(
        (sum, { x, y }, bit) => sum | (cells[at + y * stride + x] << bit),
        0,
      )
      return (turns[generation % 2][block] >> corner) & 1
    },
  }
}
