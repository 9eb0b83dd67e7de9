import { LifeError } from '@engine/errors'
import { transformPattern, wrapPattern } from '@engine/formats'
import {
  moveTo,
  transformHexagons,
  unwrapPattern,
  type Pattern,
  type Transform,
} from '@engine/pattern'
import type { Full } from '../full'
import { runAlone } from './runAlone'

export function turnBrush({ store }: Full, kind: Transform): void {
  const { brush, brushOffset, lattice } = store.getState()
  if (!brush) return
  const data = unwrapPattern(brush)
  store.changeBrush(
    lattice === 'hexagonal'
      ? wrapPattern({ ...data, tree: transformHexagons(data.tree, kind) })
      : transformPattern(brush, kind),
    brushOffset,
  )
}

/** Runs the brush on the plane. It moves away from the pointer as far as its corner travels. */
export async function advanceBrush(full: Full, brush: Pattern, generations: number): Promise<void> {
  const { store } = full
  const data = unwrapPattern(brush)
  const { x, y } = store.getState().brushOffset
  const tree = await runAlone(full, moveTo(data.tree, x, y), generations)
  if (!tree.bounds) throw new LifeError('bad-argument', 'By then the pattern would have died out.')
  const advanced = wrapPattern({ ...data, tree: moveTo(tree, 0, 0), grid: undefined })
  store.changeBrush(advanced, { x: tree.bounds.x, y: tree.bounds.y })
}
