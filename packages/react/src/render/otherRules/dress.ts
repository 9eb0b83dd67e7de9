import { Pen } from '../pen'
import type { Scene } from '../renderer'
import { withInks } from './inks'
import { PolygonPen } from './polygonPen'

/** The pen for a rule's lattice, and the scene in its states' colours. Any renderer can draw with these. */
export function dress(context: CanvasRenderingContext2D, scene: Scene): [Pen, Scene] {
  const { state, size, theme } = scene
  const pen = state.geometry.shapeAt
    ? new PolygonPen(context, state.camera, size, state.geometry)
    : new Pen(context, state.camera, size)
  return [pen, { ...scene, theme: withInks(theme, state) }]
}
