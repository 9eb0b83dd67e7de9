import { circuitOf } from '../../rules/life/circuit'
import { connect, ROW_ADDER } from '../../rules/life/circuitGates'
import type { LifeRule } from '../../rules/life/lifeRule'
import { aliveAt, stateAt } from './states'
import type { Logic } from './wires'

/** One half of an alternating rule, by its usual circuit. */
export function lifeLogic(rule: LifeRule): Logic {
  const { gates, outputs } = circuitOf(rule)
  return (wires) => {
    const rows = [-1, 0, 1].flatMap((dy) => {
      const cells = [-1, 0, 1].map((dx) => aliveAt(wires, rule, dx, dy))
      return connect(ROW_ADDER, cells, wires.gate)
    })
    const all = connect(
      gates,
      rule.states > 2 ? [...rows, ...stateAt(wires, rule)] : rows,
      wires.gate,
    )
    return outputs.map((output) => all[output])
  }
}
