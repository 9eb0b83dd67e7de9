import type { RuleContext } from '@engine/rules'
import type { Point } from '@engine/topology'
import type { Size } from '../camera/camera'

/** All that decides where a pattern lands, besides the document. */
export interface Site {
  /** The element's size, once that is known. */
  size: Size | null
  cellSize: number
  /** The middle of the view. */
  camera: Point
  /** As the option. */
  keepGrid?: boolean
  rules: RuleContext
}
