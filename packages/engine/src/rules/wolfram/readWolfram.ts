import { lifeRule, type LifeRule } from '../life/lifeRule'
import { lifeTraits } from '../life/lifeTraits'
import { neighbourBit } from '../life/neighbourBit'
import { IN_STRIPES } from '../places/places'
import { evenGrid } from '../plainGrids'
import type { Refuse, RuleBase, Traits } from '../ruleBase'

/** An elementary rule whose background is dead in even rows, and alive in odd ones. */
export interface StripedRule extends RuleBase, Traits {
  readonly family: 'striped'
}

const FULL = 7

/**
 * An elementary rule draws its history downward: cells stay, and the three above give birth. Under
 * an odd number, empty space comes alive, so the cells are those that differ from their row's background.
 */
export function readWolfram(spelling: string, refuse: Refuse): LifeRule | StripedRule | undefined {
  if (!/^w\d+$/i.test(spelling)) return undefined
  const number = Number(spelling.slice(1))
  if (number > 255) refuse('needs a Wolfram number from 0 to 255')
  const name = `W${number}`
  /** The births below a background in one state, among a background in another. */
  const between = (above: 0 | 1, here: 0 | 1): LifeRule =>
    lifeRule(
      name,
      Uint8Array.from({ length: 512 }, (_, index) =>
        index & neighbourBit(0, 0) ? 1 : ((number >> ((index >> 6) ^ (above * FULL))) & 1) ^ here,
      ),
    )
  if (number % 2 === 0) return between(0, 0)
  if (number >> FULL) return { ...between(1, 1), hasB0: true }

  const rows = [between(1, 0), between(0, 1)]
  const traits = lifeTraits(rows[0])
  return {
    ...traits,
    family: 'striped',
    name,
    states: 2,
    range: 1,
    hasB0: true,
    hasCensus: false,
    symmetries: traits.symmetries.filter(([, , , down]) => down === 1),
    ...IN_STRIPES,
    gridFor: evenGrid,
    next: (cells, at, stride, _, place) => rows[(place?.y ?? 0) & 1].next(cells, at, stride, 0),
  }
}
