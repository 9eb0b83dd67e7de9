import { project } from '@engine/pictures'
import type { Point } from '@engine/topology'
import { forwardRef, type SVGAttributes } from 'react'
import { cssColor } from '../../render/colors'
import { colorsOf, middleOf, nearPart, useCellSpace, visibilityIn } from './cellSpace'
import { Pinned } from './Pinned'

const HALO_PIXELS = 3

/** The props of `<CellArrow>`: two cells, and any `g` prop, such as `color` or `opacity`. */
export interface CellArrowProps extends Omit<SVGAttributes<SVGGElement>, 'from' | 'to'> {
  /** The cell at its tail. */
  from: Point
  /** The cell that it points at. */
  to: Point
  /** In pixels. The head grows with it. The default is 2. */
  strokeWidth?: number
}

/** An arrow from the middle of one cell to the middle of another, of a constant thickness. */
export const CellArrow = forwardRef<SVGGElement, CellArrowProps>(function CellArrow(
  { from, to, strokeWidth = 2, children, ...props },
  ref,
) {
  const space = useCellSpace()
  const [tail, tip] = [middleOf(space, from), middleOf(space, to)]
  const [start, end] = nearPart(space, tail, tip)
  const seen = project(tip.x - tail.x, tip.y - tail.y, space.lattice)
  // Engines differ in the last digits of an angle, and the server's markup must match the browser's.
  const degrees = ((Math.atan2(seen.y, seen.x) * 180) / Math.PI).toFixed(2)
  const barb = 3 + 1.5 * strokeWidth
  const arrow = (
    <>
      <path d={`M${start.x} ${start.y}L${end.x} ${end.y}`} vectorEffect="non-scaling-stroke" />
      <Pinned at={tip}>
        <path
          d={`M${-1.5 * barb} ${-barb}L0 0L${-1.5 * barb} ${barb}`}
          transform={`rotate(${degrees})`}
          strokeDasharray="none"
        />
      </Pinned>
    </>
  )
  return (
    <g
      visibility={visibilityIn(space)}
      color={cssColor('accent')}
      fill="none"
      stroke="currentColor"
      strokeWidth={strokeWidth}
      strokeLinecap="round"
      strokeLinejoin="round"
      {...props}
      ref={ref}
    >
      {children}
      <g stroke={colorsOf(space).halo} strokeWidth={strokeWidth + HALO_PIXELS}>
        {arrow}
      </g>
      {arrow}
    </g>
  )
})
