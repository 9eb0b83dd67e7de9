import { stateBits } from '../../rules/life/circuit'
import type { RuleBase } from '../../rules/ruleBase'
import type { Wires } from './wires'

/** The bits of a cell's state, lowest first. */
export const stateAt = ({ bit }: Wires, rule: RuleBase, dx = 0, dy = 0): number[] =>
  Array.from({ length: stateBits(rule) }, (_, plane) => bit(dx, dy, plane))

/** Only state 1 is alive. */
export const aliveAt = (wires: Wires, rule: RuleBase, dx: number, dy: number): number =>
  stateAt(wires, rule, dx, dy).reduce((a, b) => wires.gate('andNot', a, b))
