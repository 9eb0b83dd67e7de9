import type { Point, Rect } from '@engine/topology'
import type { Gesture, Spot, Surface } from './gesture'

export const spanning = (a: Point, b: Point): Rect => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x) + 1,
  height: Math.abs(a.y - b.y) + 1,
})

/** Its code loads on demand. A press that comes first is played to it, in order. */
export function selectTool(surface: Surface, start: Spot): Gesture {
  const { selecting, board } = surface
  if (selecting.loaded) return selecting.loaded.selectGesture(surface, start)
  const gesture = selecting.load().then((code) => code.selectGesture(surface, start), board.report)
  const pass = (name: 'drag' | 'tap' | 'drop' | 'cancel') => (argument?: unknown) =>
    gesture.then((ready) => ready?.[name]?.(argument as never))
  return { drag: pass('drag'), tap: pass('tap'), drop: pass('drop'), cancel: pass('cancel') }
}
