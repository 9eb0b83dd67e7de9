import type { LifeWarning } from '../../errors'
import { finite, type AnyGrid } from '../../topology/grid'
import { ON_TRIANGLES } from '../places/places'
import { checkPlainEdges, enlarge } from '../plainGrids'
import type { Refuse, RuleBase, Traits } from '../ruleBase'
import { allBut, clip, includes, shift, takeFrom, type Counts } from './counts'
import { extremesOf, readNeighbourhood, type Neighbourhood } from './neighbourhood'
import { readNotation, type Notation } from './notation'
import { largerTraits } from './traits'

/** The counts, over the whole of a neighbourhood's weights, that give a live cell. */
export interface Thresholds {
  readonly birth: Counts
  readonly survival: Counts
}

/** Larger than Life. A cell that fails to survive ages through 2, 3, … 0. */
export interface LargerRule extends RuleBase, Traits {
  readonly family: 'larger'
  readonly neighbourhood: Neighbourhood
  /** For even generations, and for odd ones. */
  readonly turns: readonly [Thresholds, Thresholds]
}

export function readLarger(spelling: string, refuse: Refuse): LargerRule | undefined {
  const notation = readNotation(spelling, refuse)
  if (!notation) return undefined
  const { name, range, states } = notation
  const neighbourhood = readNeighbourhood(notation.neighbourhood, range, states, refuse)
  return ruleOfCounts(
    name,
    states,
    neighbourhood,
    thresholdsOf(notation, neighbourhood, refuse),
    refuse,
  )
}

/** The rule with these thresholds, as they are spelt, and so perhaps with B0. */
export function ruleOfCounts(
  name: string,
  states: number,
  neighbourhood: Neighbourhood,
  thresholds: Thresholds,
  refuse: Refuse,
): LargerRule {
  const hasB0 = includes(thresholds.birth, 0)
  if (hasB0 && states > 2) refuse('has B0 with more than two states', 'unsupported-rule')
  if (hasB0 && neighbourhood.stateWeights[0] > 0) {
    refuse('has B0 and a weight for dead cells', 'unsupported-rule')
  }
  const turns = hasB0
    ? againstBackground(thresholds, neighbourhood)
    : ([thresholds, thresholds] as const)
  return Object.assign(ruleOfTurns(name, states, neighbourhood, turns), { hasB0 })
}

export function ruleOfTurns(
  name: string,
  states: number,
  neighbourhood: Neighbourhood,
  turns: LargerRule['turns'],
): LargerRule {
  const isTriangular = neighbourhood.lattice === 'triangular'
  return Object.assign(
    largerTraits(neighbourhood, turns[0] === turns[1] ? turns[0].survival : undefined),
    {
      family: 'larger',
      name,
      states,
      range: neighbourhood.reach,
      alternates: turns[0] !== turns[1],
      ...(isTriangular && ON_TRIANGLES),
      neighbourhood,
      turns,
      next(cells, at, stride, generation, place) {
        const { birth, survival } = turns[generation % 2]
        const state = cells[at]
        const flipped = isTriangular && place && (place.x ^ place.y) & 1
        const count = countAround(neighbourhood, cells, at, flipped ? -stride : stride)
        if (state < 2 && includes(state ? survival : birth, count)) return 1
        return state && (state + 1) % states
      },
      gridFor: (grid, refuse, warnings) => gridFor(grid, neighbourhood.reach, refuse, warnings),
    } satisfies Omit<LargerRule, keyof Traits>,
  )
}

/** The rule's counts, checked, and made to include whatever the weights give the centre. */
function thresholdsOf(
  notation: Notation,
  neighbourhood: Neighbourhood,
  refuse: Refuse,
): Thresholds {
  const { birth, survival, middle } = notation
  const { weights } = neighbourhood
  const centre = weights[weights.length >> 1]
  // Golly heeds M in every shape but the weighted, and in the Gaussian adds it to the centre's weight.
  const kind = notation.neighbourhood[0]
  const counted = kind === 'W' ? centre : kind === 'G' ? centre + middle : middle
  const most = extremesOf(neighbourhood)[1] + (kind === 'W' ? middle : counted - centre)
  for (const [, last] of [...birth, ...survival]) {
    if (last > most) refuse(`counts ${last} neighbours, but a cell has only ${most}`)
  }
  if (middle && includes(survival, 0)) refuse('has S0, though with M1 a live cell counts itself')
  return { birth, survival: shift(survival, centre - counted) }
}

/**
 * Under B0, empty space comes alive. So the cells that are kept are those that differ from the
 * background, and the thresholds are rewritten for them. A background that then dies takes two.
 */
function againstBackground(
  { birth, survival }: Thresholds,
  neighbourhood: Neighbourhood,
): LargerRule['turns'] {
  const total = countAmong(1, neighbourhood)
  const toLive = ({ birth, survival }: Thresholds): Thresholds => ({
    birth: clip(allBut(birth), extremesOf(neighbourhood)),
    survival: clip(allBut(survival), extremesOf(neighbourhood)),
  })
  const fromLive = { birth: takeFrom(total, survival), survival: takeFrom(total, birth) }
  if (!includes(survival, total)) return [toLive({ birth, survival }), fromLive]
  const staysLive = toLive(fromLive)
  return [staysLive, staysLive]
}

/** The count where every cell is in one state. */
export const countAmong = (state: number, { weights, stateWeights }: Neighbourhood): number =>
  stateWeights[state] && stateWeights[state] * weights.reduce((sum, weight) => sum + weight, 0)

function countAround(
  { reach, weights, stateWeights }: Neighbourhood,
  cells: Uint8Array,
  at: number,
  stride: number,
): number {
  let count = 0
  for (let y = -reach, index = 0; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      count += weights[index++] * (stateWeights[cells[at + y * stride + x]] ?? 0)
    }
  }
  return count
}

/** Golly's boards for this family are at least twice the reach across. */
function gridFor(grid: AnyGrid, reach: number, refuse: Refuse, warnings?: LifeWarning[]): AnyGrid {
  checkPlainEdges(grid, refuse)
  if (finite(grid)) {
    const reason = "each side must be twice the rule's range"
    return enlarge(grid, (side) => Math.max(side, 2 * reach), reason, warnings)
  }
  return reach === 1
    ? grid
    : refuse('is in a tube, which is not supported at this range', 'unsupported-grid')
}
