// The three ways in which a rule may depend on a cell's place.
import { BLOCKS } from '../../topology/lattices/blocks'
import type { Lattice } from '../../topology/lattices/lattice'
import { SQUARES } from '../../topology/lattices/squares'
import { TRIANGLES } from '../../topology/lattices/triangles'
import type { RuleBase } from '../ruleBase'
import { landingBy } from './landing'

type Places = Required<Pick<RuleBase, 'allowsShift' | 'geometry'>>

const placesOn = (lattice: Lattice, allowsShift: Places['allowsShift']): Places => ({
  allowsShift,
  geometry: { ...lattice, land: landingBy(allowsShift, lattice === BLOCKS) },
})

export const ON_TRIANGLES = /* @__PURE__ */ placesOn(TRIANGLES, (dx, dy) => (dx + dy) % 2 === 0)
export const IN_BLOCKS = /* @__PURE__ */ placesOn(BLOCKS, (dx, dy) => dx % 2 === 0 && dy % 2 === 0)
export const IN_STRIPES = /* @__PURE__ */ placesOn(SQUARES, (_, dy) => dy % 2 === 0)

/** Those of a built-in rule, told from its canonical name, so that no family's reader is needed. */
export function placesOfName(name: string): Places | undefined {
  if (/^(R\d+,.*|[BS\dxyz/]+\/[S\dxyz]*)L/.test(name)) return ON_TRIANGLES
  if (/^M\d+,/.test(name)) return IN_BLOCKS
  return /^W\d*[13579]$/.test(name) && Number(name.slice(1)) < 128 ? IN_STRIPES : undefined
}
