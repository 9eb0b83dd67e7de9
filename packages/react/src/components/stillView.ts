import { extentOf } from '@engine/pictures'
import { gridRect, grown, type Rect } from '@engine/topology'
import type { CSSProperties } from 'react'
import { PATTERN_SHARE_OF_VIEW } from '../board/core/camera/framing'
import type { BoardOptions } from '../board/core/options/options'
import type { BoardState } from '../board/core/store/state'

/** The cells to show before the element has been measured, and the box in the element that they fit into. */
export interface StillView {
  region: Rect
  box: CSSProperties
}

/** A small pattern is shown with room round it, for labels, and for a page that blocks inline styles. */
const LEAST_SIDE = 64
const BOX: CSSProperties = { position: 'absolute', maxWidth: 'none', overflow: 'visible' }

/** It does in CSS what the camera will do once it knows the size, so that the cells do not jump then. */
export function stillView(state: BoardState, options: BoardOptions, inline: boolean): StillView {
  const { grid, fills, bounds, geometry: lattice, error, cellSize } = state
  const { top = 0, right = 0, bottom = 0, left = 0 } = (!fills && options.viewPadding) || {}
  const view = !error && options.defaultView
  // A pattern is centred on a board that fills its element, but listed cells are counted from its corner.
  if (fills && grid && options.cells && !view) {
    const { width, height } = extentOf(gridRect(grid), lattice)
    const size = { width: width * cellSize, height: height * cellSize }
    return { region: gridRect(grid), box: { ...BOX, left: 0, top: 0, ...size } }
  }
  const isWhole = view || (grid && !fills)
  const subject = view || (grid && !fills ? gridRect(grid) : bounds) || nothing(state)
  const region = isWhole ? subject : withRoom(subject, inline ? 0 : LEAST_SIDE)
  const stretches = view || (isWhole && options.cellSize === undefined)

  /** Where the box's middle is along one axis, and how long the box is. */
  function along(side: 'width' | 'height', before: number, after: number): string[] {
    const room = `(100% - ${before + after}px)`
    const fitted = `${room} / ${extentOf(subject, lattice)[side]}`
    const snug = `${fitted} * ${PATTERN_SHARE_OF_VIEW}`
    const wholePixels = `max(round(down, ${snug}, 1px), min(${snug}, 1px))`
    const zoom = stretches ? fitted : `min(${cellSize}px, ${grid ? fitted : wholePixels})`
    return [`calc(${before}px + ${room} / 2)`, `calc(${extentOf(region, lattice)[side]} * ${zoom})`]
  }
  const [x, width] = along('width', left, right)
  const [y, height] = along('height', top, bottom)
  return {
    region,
    box: { ...BOX, left: x, top: y, width, height, transform: 'translate(-50%, -50%)' },
  }
}

/** What an empty board is framed by. */
const nothing = ({ camera }: BoardState): Rect => ({
  x: Math.round(camera.x) - 1,
  y: Math.round(camera.y) - 1,
  width: 2,
  height: 2,
})

function withRoom(rect: Rect, side: number): Rect {
  const margin = (length: number): number => Math.max(1, (side - length) >> 1)
  return grown(rect, margin(rect.width), margin(rect.height))
}
