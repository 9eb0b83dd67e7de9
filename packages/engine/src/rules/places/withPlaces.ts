import { BLOCKS } from '../../topology/lattices/blocks'
import { LATTICES } from '../../topology/lattices/named'
import type { Rule, RuleBase } from '../rule'
import { landingBy } from './landing'
import { viewerFileOf } from './viewerFile'

/** A rule of a further family, with its lattice, and with what it takes to keep its patterns' parity. */
export function withPlaces(rule: Rule): Rule {
  if (rule.family === 'life') return rule
  const [{ allowsShift }, plain] = [rule, LATTICES[rule.lattice]]
  const inBlocks = Boolean(rule.alternates) && allowsShift?.(1, 1) === false
  const places: Pick<RuleBase, 'geometry' | 'viewerFile'> = {
    geometry: allowsShift
      ? { ...(inBlocks ? BLOCKS : plain), land: landingBy(allowsShift, inBlocks) }
      : plain,
    viewerFile: viewerFileOf(rule, inBlocks),
  }
  return Object.assign(rule, places)
}
