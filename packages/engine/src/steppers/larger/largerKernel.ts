import { includes } from '../../rules/larger/counts'
import { countAmong, type LargerRule } from '../../rules/larger/readLarger'
import { SMALLEST_TILE, type ByteKernel } from '../bytes/kernel'
import { activeKernel, type KernelKind } from '../kernel/support'
import { plainCounter } from './plain'
import { planOf, type Plan } from './plan'
import { simdCounter } from './simd'

const [SPARSE_TILE, LARGEST_TILE] = [256, 1024]
/** A tile is stepped in one go, so this bounds how late a step can return. */
const MOST_TAPS_PER_TILE = 2 ** 26

const plans = new WeakMap<LargerRule, Plan>()

export function largerKernel(rule: LargerRule, kind: KernelKind = activeKernel()): ByteKernel {
  const plan = plans.get(rule) ?? planOf(rule.neighbourhood)
  plans.set(rule, plan)
  const { birth, survival } = rule.turns[0]
  const cost = plan.taps.length + birth.length + survival.length

  let most = LARGEST_TILE
  while (most > SMALLEST_TILE && most * most * cost > MOST_TAPS_PER_TILE) most /= 2
  let onPlane = Math.min(most, SPARSE_TILE)
  while (onPlane < Math.min(most, 2 * rule.range)) onPlane *= 2

  const counter = (kind === 'simd' && simdCounter(rule, plan)) || plainCounter(rule, plan)
  const fillsSpace = includes(birth, countAmong(0, rule.neighbourhood))
  return { ...counter, fillsSpace, reach: rule.range, tileSizes: { onPlane, most } }
}
