import { circuitOf, type Circuit } from '../../rules/life/circuit'
import type { LifeRule } from '../../rules/life/lifeRule'
import type { Recipe } from '../kernel/kernel'
import type { TileKernel } from './kernel'
import { plainKernel } from './plain'
import { emitKernel } from './simd'

export const TILE_KERNEL: Recipe<TileKernel, LifeRule, Circuit> = {
  name: 'tile',
  circuitOf,
  emit: emitKernel,
  plain: plainKernel,
}
