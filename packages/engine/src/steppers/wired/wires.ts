import type { AddGate } from '../../rules/life/circuit'

/** What a kernel lends to a rule's logic. A wire is a number, and carries one bit of many cells. */
export interface Wires {
  /** One bit of the state of a cell that is at most two columns and one row away. */
  bit(dx: number, dy: number, plane: number): number
  readonly oddColumn: number
  readonly oddRow: number
  readonly never: number
  readonly always: number
  readonly gate: AddGate
}

/** The odd columns of a word, where a column is a bit, as in a tile, or a byte, as on a board. */
export const [ODD_BITS, ODD_BYTES] = [0xaaaaaaaa, 0xff00ff00]

/** On a board with an odd number of lines, these bands have odd rows in an even line. On another, none has. */
export const ODD_BANDS = 0b10101010

/** Wires up one generation, and gives each bit of the next state. Empty space must stay empty. */
export type Logic = (wires: Wires) => number[]

/** A rule's logic for even generations, and for odd ones. */
export type Turns = readonly Logic[]

/** The same function, which does its work only once for the same arguments. */
export function shared<Args extends unknown[]>(
  make: (...args: Args) => number,
): (...args: Args) => number {
  const made: Record<string, number> = {}
  return (...args) => (made[args.join()] ??= make(...args))
}

/** Leaves out a gate that is there already, or whose answer a constant gives away. */
export const simplified = (gate: AddGate, never: number, always: number): AddGate =>
  shared((op, a, b) => {
    if (op === 'and' && (a === never || b === always)) return a
    if (op === 'and' && (b === never || a === always)) return b
    if (op === 'andNot' && (a === never || b === always)) return never
    if (b === never) return a
    if (a === never) return b
    return op === 'xor' && a === b ? never : gate(op, a, b)
  })

/** The wire that is `ifSet` where `choice` is 1, and `ifClear` elsewhere. */
export const choose = ({ gate }: Wires, choice: number, ifClear: number, ifSet: number): number =>
  gate('xor', ifClear, gate('and', choice, gate('xor', ifClear, ifSet)))

/** The wire of any function of a few others, which are the bits of its argument, lowest first. */
export function lookUp(wires: Wires, inputs: number[], answer: (index: number) => boolean): number {
  const { gate, never, always } = wires
  if (inputs.length === 0) return answer(0) ? always : never
  const [lowest, ...rest] = inputs
  const ifClear = lookUp(wires, rest, (index) => answer(2 * index))
  const differs = lookUp(wires, rest, (index) => answer(2 * index) !== answer(2 * index + 1))
  return gate('xor', ifClear, gate('and', lowest, differs))
}
