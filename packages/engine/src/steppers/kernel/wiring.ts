import type { Op } from '../../rules/life/circuitGates'
import { get, set, V128, v128, type Code, type ValueType } from './wasm'

/** Code in the making, in which each value is a wire: a local that is set once. */
export interface Wiring {
  readonly code: Code[]
  /** Computes a value, by default a vector, and names the local that holds it. */
  hold(value: Code, type?: ValueType): number
  /** What `connect` needs to turn a circuit into instructions. */
  gate(op: Op, a: number, b: number): number
}

export function createWiring(local: (type: ValueType) => number): Wiring {
  const code: Code[] = []
  const hold: Wiring['hold'] = (value, type = V128) => {
    const wire = local(type)
    code.push(set(wire, value))
    return wire
  }
  return { code, hold, gate: (op, a, b) => hold(v128[op](get(a), get(b))) }
}
