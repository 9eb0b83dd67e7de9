import type { LatticeName } from '../../topology/lattices/lattice'
import type { Point } from '../../topology/wrap'
import type { Refuse } from '../ruleBase'
import { ACROSS, SHAPES } from './shapes'

const MAX_RANGE = 500

/** Which cells are counted, and for how much. */
export interface Neighbourhood {
  /** How far it sees, across or down. */
  readonly reach: number
  /** The square of that reach, row by row. On triangles, it is upside down where x + y is odd. */
  readonly weights: Int16Array
  readonly grain: readonly Point[]
  readonly lattice: LatticeName
  /** What a cell in each state counts for. Any state past the end counts for nothing. */
  readonly stateWeights: readonly number[]
}

const ONLY_STATE_ONE = [0, 1]

const LATTICES: Record<string, LatticeName> = { '': 'square', H: 'hexagonal', L: 'triangular' }

/** Reads what follows the N of a rule, in capitals. */
export function readNeighbourhood(
  text: string,
  range: number,
  states: number,
  refuse: Refuse,
): Neighbourhood {
  const shape = text.length === 1 ? SHAPES[text] : undefined
  const most = shape?.mostRange ?? MAX_RANGE
  if (range < 1) refuse('needs a range of 1 or more')
  if (range > most) refuse(`is past the limit of range ${most}`, 'limit')
  if (shape) {
    const { grain, lattice = 'square' } = shape
    const reach = lattice === 'triangular' ? 2 * range : range
    const weights = new Int16Array((2 * reach + 1) ** 2)
    for (let y = -reach, at = 0; y <= reach; y++) {
      for (let x = -reach; x <= reach; x++) weights[at++] = +shape.weight(x, y, range)
    }
    return { reach, weights, grain, lattice, stateWeights: ONLY_STATE_ONE }
  }

  const [, kind, digits, byState, suffix] =
    /^([@W])([\dA-F]*)(?:,([\dA-F]+))?([HL]?)$/.exec(text) ??
    refuse(
      `needs one of ${Object.keys(SHAPES).join(' ')} after N, or @ or W and hexadecimal digits`,
    )
  if (byState && kind === '@') refuse('has weights for states, which go only with NW')
  if (byState && byState.length !== states)
    refuse(`needs a weight for each of its ${states} states`)
  const cells = (2 * range + 1) ** 2
  return {
    reach: range,
    weights: (kind === '@' ? readCustom : readWeighted)(digits, cells, refuse),
    grain: [ACROSS],
    lattice: LATTICES[suffix],
    stateWeights: byState ? [...byState].map((digit) => parseInt(digit, 16)) : ONLY_STATE_ONE,
  }
}

/** A bit for each cell but the centre. */
function readCustom(digits: string, cells: number, refuse: Refuse): Int16Array {
  if (4 * digits.length !== cells - 1) refuse(`needs ${(cells - 1) / 4} digits after N@`)
  const centre = cells >> 1
  return new Int16Array(cells).map((_, cell) => {
    const bit = cell < centre ? cell : cell - 1
    return cell === centre ? 0 : (parseInt(digits[bit >> 2], 16) >> (3 - (bit & 3))) & 1
  })
}

/** One digit for each cell, or two, whose top bit is the sign. */
function readWeighted(digits: string, cells: number, refuse: Refuse): Int16Array {
  const each = digits.length / cells
  if (each !== 1 && each !== 2) refuse(`needs ${cells} or ${2 * cells} digits after NW`)
  const sign = 16 ** each / 2
  return new Int16Array(cells).map((_, cell) => {
    const value = parseInt(digits.slice(cell * each, (cell + 1) * each), 16)
    return value < sign ? value : sign - value
  })
}

/** The least and the most that a neighbourhood can count. */
export function extremesOf({ weights, stateWeights }: Neighbourhood): [number, number] {
  let [least, most] = [0, 0]
  for (let at = 0; at < weights.length; at++) {
    if (weights[at] < 0) least += weights[at]
    else most += weights[at]
  }
  const heaviest = Math.max(...stateWeights)
  return [least * heaviest, most * heaviest]
}
