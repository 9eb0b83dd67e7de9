import { LATTICES } from '../../topology/lattices/named'
import type { Rule, RuleBase } from '../rule'
import { viewerFileOf } from './viewerFile'

/** A rule of a further family, with its lattice, and with what it takes to keep its files' parity. */
export function withPlaces(rule: Rule): Rule {
  if (rule.family === 'life') return rule
  const { geometry = LATTICES[rule.lattice] } = rule as RuleBase
  return Object.assign(rule, { geometry, viewerFile: viewerFileOf(rule) })
}
