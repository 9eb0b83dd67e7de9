import type { Lattice, Pattern } from 'lifeboard'
import { patternToSvg } from 'lifeboard/life'

/** Rules of Life's family that allow every state. Under them, no other family's code is needed. */
const STAND_IN_RULES: Record<Lattice, string> = {
  square: '/2/256',
  hexagonal: '/2/256H',
  triangular: '/2/256',
}
const SILHOUETTE = { resolution: 48, title: '', look: { color: () => 'black' } }

/** The shape of the cells as SVG. The list shows it in one colour, so the rule does not matter. */
export function thumbnailOf(pattern: Pattern, lattice: Lattice): string {
  const rule = STAND_IN_RULES[lattice]
  return patternToSvg({ ...pattern, rule, ruleFile: undefined, tube: undefined }, SILHOUETTE)
}
