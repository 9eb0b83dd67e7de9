import type { Recipe } from '../kernel/kernel'
import type { GridKernel } from './gridKernel'
import { plainKernel } from './plain'
import { emitKernel } from './simd'

export const GRID_KERNEL: Recipe<GridKernel> = {
  name: 'grid',
  emit: emitKernel,
  plain: plainKernel,
}
