import { circuitOf, type Circuit } from '../../rules/life/circuit'
import type { LifeRule } from '../../rules/life/lifeRule'
import type { Recipe } from '../kernel/kernel'
import type { GridKernel } from './gridKernel'
import { plainKernel } from './plain'
import { emitKernel } from './simd'

export const GRID_KERNEL: Recipe<GridKernel, LifeRule, Circuit> = {
  name: 'grid',
  circuitOf,
  emit: emitKernel,
  plain: plainKernel,
}
