import { connect, ROW_ADDER, type Gate, type Op } from './circuitGates'
import { neighbourBit } from './neighbourBit'

/** A set of neighbourhoods, one bit each and the first on top: those in which a wire is 1. */
type Truth = bigint

const ALWAYS: Truth = (1n << 512n) - 1n

/** The quotient is 0s and 1s by turns, in runs as long as the cell's bit is worth in an index. */
const truthOfCell = (dx: number, dy: number): Truth =>
  ALWAYS / ((1n << BigInt(neighbourBit(dx, dy))) + 1n)

const combine = (op: Op, a: Truth, b: Truth): Truth =>
  op === 'or' ? a | b : op === 'xor' ? a ^ b : a & (op === 'and' ? b : ~b)

/**
 * Adds gates that compute a rule's table, and returns their last wire.
 *
 * It divides the neighbourhoods by one of the `splits` wires after another. Each part has to be right
 * only on its own neighbourhoods, so very often a wire that is already there will do.
 */
export function synthesise(
  table: Uint8Array,
  inputs: number,
  gates: Gate[],
  splits: number[],
): number {
  const rows = [-1, 0, 1].flatMap((dy) => {
    const cells = [-1, 0, 1].map((dx) => truthOfCell(dx, dy))
    return connect(ROW_ADDER, cells, combine)
  })
  while (rows.length < inputs) rows.push(0n)
  const truths = connect(gates, rows, combine)

  const gate = (op: Op, a: number, b: number): number => {
    gates.push([op, a, b])
    return truths.push(combine(op, truths[a], truths[b])) - 1
  }

  /** A wire that is right already, or is one gate away. */
  const reuse = (wanted: Truth, care: Truth): number | undefined => {
    const seen = truths.map((truth) => truth & care)
    const known = new Map<Truth, number>()
    seen.forEach((truth, wire) => known.set(truth, wire))
    if (known.has(wanted)) return known.get(wanted)

    const covers: number[] = []
    const parts: number[] = []
    const strangers: number[] = []
    for (const wire of known.values()) {
      const rest = known.get(seen[wire] ^ wanted)
      if (rest !== undefined) return gate('xor', wire, rest)
      const shared = seen[wire] & wanted
      if (shared === wanted) covers.push(wire)
      if (shared === seen[wire]) parts.push(wire)
      if (shared === 0n) strangers.push(wire)
    }
    const pair = (op: Op, firsts: number[], seconds: number[]): number | undefined => {
      for (const a of firsts) {
        for (const b of seconds) if (combine(op, seen[a], seen[b]) === wanted) return gate(op, a, b)
      }
    }
    return (
      pair('or', parts, parts) ?? pair('and', covers, covers) ?? pair('andNot', covers, strangers)
    )
  }

  /** A wire that agrees with `goal` on the neighbourhoods in `care`. */
  const solve = (goal: Truth, care: Truth): number => {
    const wanted = goal & care
    const found = reuse(wanted, care)
    if (found !== undefined) return found
    const useful = splits.filter((wire) => care & truths[wire] && care & ~truths[wire])
    for (const wire of useful) {
      const [on, off] = [care & truths[wire], care & ~truths[wire]]
      if (!(wanted & off)) return gate('and', solve(goal, on), wire)
      if (!(wanted & on)) return gate('andNot', solve(goal, off), wire)
      if (!(on & ~wanted)) return gate('or', solve(goal, off), wire)
    }
    // Solve it where the wire is off, and then mend that answer where the wire is on.
    const [wire] = useful
    const guess = solve(goal, care & ~truths[wire])
    const wrong = (goal ^ truths[guess]) & care
    return wrong ? gate('xor', guess, solve(wrong, care)) : guess
  }

  return solve(BigInt('0b' + table.join('')), ALWAYS)
}
