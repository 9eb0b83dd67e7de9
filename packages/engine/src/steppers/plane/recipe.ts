import type { Recipe } from '../kernel/kernel'
import type { TileKernel } from './kernel'
import { plainKernel } from './plain'
import { emitKernel } from './simd'

export const TILE_KERNEL: Recipe<TileKernel> = {
  name: 'tile',
  emit: emitKernel,
  plain: plainKernel,
}
