import { highestBit } from '../../pattern/bits'
import { ROW_WIRES, type Gate, type Op } from './circuitGates'
import { synthesise } from './circuitSynthesis'
import type { LifeRule } from './lifeRule'
import { neighbourBit } from './neighbourBit'

/**
 * A rule as boolean gates. A wire may carry a whole word of cells, so one pass steps them all.
 *
 * It has two stages, so that a kernel can add up each row once and use the sums three times:
 *
 *     row   = connect(ROW_ADDER, [west, centre, east], gate)
 *     wires = connect(circuit.gates, [...above, ...row, ...below, ...stateBits], gate)
 *
 * Rows hold the cells in state 1. Only Generations needs the bits of the centre cell's state.
 */
export interface Circuit {
  readonly gates: readonly Gate[]
  /** The wire of each bit of the centre cell's next state, lowest first. */
  readonly outputs: readonly number[]
}

const [CENTRE, SIDE_ONES, SIDE_TWOS, ROW_ONES, ROW_TWOS] = [1, 3, 4, 5, 7]
const [ABOVE, MIDDLE, BELOW] = [0, ROW_WIRES, 2 * ROW_WIRES]

/** The wires of the pairs of opposite neighbours, with the corners last. */
const OPPOSITES = [
  [ABOVE + 1, BELOW + 1],
  [MIDDLE, MIDDLE + 2],
  [ABOVE, BELOW + 2],
  [ABOVE + 2, BELOW],
]
const CELLS = [MIDDLE + CENTRE, ...OPPOSITES.flat()]

/** How many bits a cell's state takes. */
export const stateBits = ({ states }: { states: number }): number => highestBit(states - 1) + 1

/** A rule that takes this many gates has little to do with how many neighbours a cell has. */
const MANY_GATES = 128

/** Finds a small circuit. It can take milliseconds, so keep what is made from it. */
export function circuitOf(rule: LifeRule): Circuit {
  const byCount = build(rule, true)
  if (byCount.gates.length < MANY_GATES && !ignoresACorner(rule)) return byCount
  const byCells = build(rule, false)
  return byCells.gates.length < byCount.gates.length ? byCells : byCount
}

export type AddGate = (op: Op, a: number, b: number) => number

function build(rule: LifeRule, countFirst: boolean): Circuit {
  const inputs = 3 * ROW_WIRES + (rule.states > 2 ? stateBits(rule) : 0)
  const gates: Gate[] = []
  const gate: AddGate = (...added) => inputs + gates.push(added) - 1
  const splits = countFirst
    ? [...countNeighbours(gate), ...compareOpposites(gate), ...CELLS]
    : CELLS
  const lives = synthesise(rule.table, inputs, gates, splits)
  const bits = Array.from({ length: stateBits(rule) }, (_, bit) => 3 * ROW_WIRES + bit)
  return prune(inputs, gates, age(rule.states, bits, lives, gate))
}

/** Hexagonal and von Neumann rules do, and a count of all eight neighbours seldom helps them. */
const ignoresACorner = ({ table }: LifeRule): boolean =>
  table.every((next, index) => next === table[index ^ neighbourBit(1, -1)])

/** These wires tell apart many of the shapes that an isotropic rule names within one count. */
const compareOpposites = (gate: AddGate): number[] =>
  OPPOSITES.map(([a, b]) => (a === MIDDLE ? MIDDLE + SIDE_ONES : gate('xor', a, b)))

/** Wires that, together, tell the centre cell and how many neighbours it has, best split first. */
function countNeighbours(gate: AddGate): number[] {
  const add = (a: number, b: number, c: number): number[] => {
    const either = gate('xor', a, b)
    return [gate('xor', either, c), gate('or', gate('and', a, b), gate('and', either, c))]
  }
  const [ones, carry] = add(ABOVE + ROW_ONES, MIDDLE + SIDE_ONES, BELOW + ROW_ONES)
  const [twos, fours] = add(ABOVE + ROW_TWOS, MIDDLE + SIDE_TWOS, BELOW + ROW_TWOS)
  return [fours, MIDDLE + CENTRE, ones, gate('xor', twos, carry), carry]
}

/** Generations: a cell that does not live on counts upward, and is 0 again after the last state. */
export function age(states: number, bits: number[], lives: number, gate: AddGate): number[] {
  if (states === 2) return [lives]
  const dying = bits.slice(1).reduce((any, bit) => gate('or', any, bit))
  const alive = gate('andNot', lives, dying)
  // No state is above the last, so only the last has all of its bits.
  const last = bits
    .filter((_, bit) => ((states - 1) >> bit) & 1)
    .reduce((all, bit) => gate('and', all, bit))
  let carry = gate('andNot', gate('or', bits[0], dying), alive)
  const next = bits.map((bit) => {
    const sum = gate('xor', bit, carry)
    carry = gate('and', bit, carry)
    return gate('andNot', sum, last)
  })
  return [gate('or', next[0], alive), ...next.slice(1)]
}

/** Drops the gates that no output needs. */
function prune(inputs: number, all: Gate[], outputs: number[]): Circuit {
  const gates: Gate[] = []
  const kept: number[] = []
  const keep = (wire: number): number => {
    if (wire < inputs) return wire
    const [op, a, b] = all[wire - inputs]
    return (kept[wire] ??= inputs + gates.push([op, keep(a), keep(b)]) - 1)
  }
  return { gates, outputs: outputs.map(keep) }
}
