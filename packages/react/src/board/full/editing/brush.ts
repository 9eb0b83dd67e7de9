import { LifeError } from '@engine/errors'
import { wrapPattern } from '@engine/formats'
import {
  landAt,
  transformTree,
  turnCells,
  turnsAsBox,
  unwrapPattern,
  type Pattern,
  type Transform,
} from '@engine/pattern'
import type { Full } from '../full'
import { runAlone } from './runAlone'

export function turnBrush({ store }: Full, kind: Transform): void {
  const { brush, brushOffset, geometry } = store.getState()
  if (!brush) return
  const data = unwrapPattern(brush)
  const tree = turnsAsBox(geometry)
    ? transformTree(data.tree, kind)
    : turnCells(data.tree, kind, geometry)
  store.changeBrush(wrapPattern({ ...data, grid: undefined, tree }), brushOffset)
}

/** Runs the brush on the plane. It moves away from the pointer as far as its corner travels. */
export async function advanceBrush(full: Full, brush: Pattern, generations: number): Promise<void> {
  const { store } = full
  const data = unwrapPattern(brush)
  const { brushOffset, geometry } = store.getState()
  const tree = await runAlone(full, data.tree, generations, { generation: data.generation })
  const [from, to] = [data.tree.bounds, tree.bounds]
  if (!from || !to) throw new LifeError('bad-argument', 'By then the pattern would have died out.')
  const advanced = wrapPattern({
    ...data,
    tree: landAt(tree, { x: 0, y: 0 }, geometry),
    grid: undefined,
  })
  store.changeBrush(advanced, {
    x: brushOffset.x + (to.x - from.x),
    y: brushOffset.y + (to.y - from.y),
  })
  // A finger, or a pointer that is on a button, leaves no cursor to show the new phase at.
  const { cursor, camera } = store.getState()
  if (!cursor) store.moveCursor({ x: Math.floor(camera.x), y: Math.floor(camera.y) })
}
