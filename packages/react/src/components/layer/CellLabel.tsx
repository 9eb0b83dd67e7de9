import type { Point } from '@engine/topology'
import { forwardRef, type SVGAttributes } from 'react'
import { colorsOf, middleOf, useCellSpace, visibilityIn } from './cellSpace'
import { Pinned } from './Pinned'

const LINE_HEIGHT = 1.2

/** The props of `<CellLabel>`: a cell, and any `text` prop. Lengths such as `fontSize` and `dy` are in pixels. */
export interface CellLabelProps extends Point, Omit<SVGAttributes<SVGTextElement>, 'x' | 'y'> {}

/** Words centred on a cell, in type of a constant size. A line break in them starts a new line. */
export const CellLabel = forwardRef<SVGTextElement, CellLabelProps>(function CellLabel(
  { x, y, dx = 0, dy = 0, children, ...props },
  ref,
) {
  const space = useCellSpace()
  const { text, halo } = colorsOf(space)
  const lines = typeof children === 'string' ? children.split('\n') : [children]
  return (
    <Pinned at={middleOf(space, { x, y })}>
      <text
        transform={space.angle ? `rotate(${-space.angle})` : undefined}
        visibility={visibilityIn(space)}
        color={text}
        fill="currentColor"
        stroke={halo}
        strokeWidth="0.4em"
        strokeLinejoin="round"
        paintOrder="stroke"
        fontSize={14}
        fontWeight={600}
        textAnchor="middle"
        dominantBaseline="central"
        textRendering="geometricPrecision"
        {...props}
        ref={ref}
      >
        {lines.map((line, index) => (
          <tspan
            key={index}
            x={0}
            y={`${(index - (lines.length - 1) / 2) * LINE_HEIGHT}em`}
            dx={dx}
            dy={dy}
          >
            {line}
          </tspan>
        ))}
      </text>
    </Pinned>
  )
})
