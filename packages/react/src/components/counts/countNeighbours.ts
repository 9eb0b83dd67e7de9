import { neighboursAt, traitsOf, type Rule } from '@engine/rules'
import { wrapCell, type AnyGrid, type Rect } from '@engine/topology'
import type { BoardState } from '../../board/core/store/state'
import { isWolfram } from '../inspectionLabel'

/** One cell's live neighbours, and whether it is alive now and in the next generation. */
export interface Count {
  x: number
  y: number
  neighbours: number
  alive: boolean
  aliveNext: boolean
}

/** One generation of a board, of which only some cells may be known. */
export interface Cells extends Pick<BoardState, 'cellAt' | 'generation'> {
  rule: Rule
  grid?: AnyGrid
}

/** These tables are Life in several colours. Any other goes by its neighbours' states, and not by their number. */
const COLOURED_LIFE = ['Immigration', 'QuadLife']

/** Whether a cell's number of live neighbours tells anything under a rule. */
export function hasCounts(rule: Rule): boolean {
  if (rule.family === 'table') return COLOURED_LIFE.includes(rule.name)
  return !isWolfram({ rule: rule.name, stateInfo: null })
}

/**
 * What inspecting would tell of each cell of a region, from the same neighbours, edges and rule, but
 * reading each cell once. A cell that sees an unknown one is left out.
 */
export function countNeighbours({ rule, grid, generation, cellAt }: Cells, region: Rect): Count[] {
  const { range } = rule
  const traits = traitsOf(rule)
  const stride = region.width + 2 * range
  // Which neighbours a cell has may depend on whether its column and its row are odd.
  const offsets = [0, 1, 2, 3].map((kind) =>
    neighboursAt(rule, { x: kind & 1, y: kind >> 1 }, generation)
      .map(({ x, y }) => y * stride + x)
      .filter(Boolean),
  )

  // The region, and a rim of all that its cells see.
  const states = new Uint8Array(stride * (region.height + 2 * range))
  const live = new Float32Array(states.length)
  for (let at = 0; at < states.length; at++) {
    const [column, row] = [at % stride, Math.floor(at / stride)]
    const place = wrapCell(grid, region.x - range + column, region.y - range + row)
    const state = place ? cellAt(place.x, place.y) : 0
    states[at] = state ?? 0
    live[at] = state === undefined ? NaN : Number(traits.isAlive(state))
  }

  const counts: Count[] = []
  for (let row = 0; row < region.height; row++) {
    for (let column = 0; column < region.width; column++) {
      const [x, y] = [region.x + column, region.y + row]
      const at = (row + range) * stride + column + range
      const neighbours = offsets[(x & 1) + 2 * (y & 1)].reduce(
        (sum, offset) => sum + live[at + offset],
        0,
      )
      if (Number.isNaN(neighbours + live[at])) continue
      const next = rule.next(states, at, stride, generation, { x, y })
      counts.push({ x, y, neighbours, alive: live[at] === 1, aliveNext: traits.isAlive(next) })
    }
  }
  return counts
}
