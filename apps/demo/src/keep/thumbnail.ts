import type { Lattice, Pattern } from 'lifeboard'
import { patternToSvg } from 'lifeboard/life'

/** Rules that allow every state. Only the one on triangles needs a further family's code. */
const STAND_IN_RULES: Record<Lattice, string> = {
  square: '/2/256',
  hexagonal: '/2/256H',
  triangular: 'R1,C256,S,B2,NL',
}
const SILHOUETTE = { resolution: 48, title: '', look: { color: () => 'black' } }

/** The shape of the cells as SVG. The list shows it in one colour, so the rule does not matter. */
export async function thumbnailOf(pattern: Pattern, lattice: Lattice): Promise<string> {
  const rule = STAND_IN_RULES[lattice]
  const draw = lattice === 'triangular' ? (await import('./anySvg')).patternToSvg : patternToSvg
  return draw({ ...pattern, rule, ruleFile: undefined, tube: undefined }, SILHOUETTE)
}
