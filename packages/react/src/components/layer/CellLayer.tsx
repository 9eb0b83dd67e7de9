import { forwardRef, useMemo, useState, type SVGAttributes } from 'react'
import { useStore } from 'zustand'
import { insidesOf } from '../../board/createBoard'
import { COVER } from '../cover'
import { useBoard, useBoardValue } from '../hooks'
import { useDrawn } from '../drawn'
import { stillView } from '../stillView'
import { CellSpaceContext, slanting, spaceOf } from './cellSpace'

/**
 * An SVG over a `<LifeBoard>` that follows its camera and lets clicks through. It takes labels, arrows
 * and regions, and any SVG shapes, in units of one cell. On hexagons those units slant as the rows do,
 * and on triangles they are as tall as a row.
 */
export const CellLayer = forwardRef<SVGSVGElement, SVGAttributes<SVGSVGElement>>(function CellLayer(
  { style, children, ...props },
  ref,
) {
  const drawn = useDrawn()
  const { store, host } = insidesOf(useBoard())
  const [still] = useState(() => stillView(store.getState(), host.options, drawn.getState().inline))
  const camera = useStore(drawn, ({ camera }) => camera)
  const size = useStore(drawn, ({ size }) => size)
  const angle = useStore(drawn, ({ staged }) => staged?.angle)
  const ink = useStore(drawn, ({ staged }) => staged?.ink)
  const dark = useBoardValue(({ colorMode }) => colorMode === 'change')
  const lattice = useBoardValue((state) => size?.lattice ?? state.geometry)
  const space = useMemo(
    () => ({ ...spaceOf({ still: still.region, camera, size }, dark, lattice), angle, ink }),
    [still, camera, size, dark, lattice, angle, ink],
  )
  const { x, y, width, height } = space.view
  return (
    // It is no image of its own: its words are read as text, and its shapes not at all.
    // Only its style gives it a size, since without that it would lie beside the cells.
    <svg
      role="none"
      width={0}
      height={0}
      viewBox={`${x} ${y} ${width} ${height}`}
      {...props}
      ref={ref}
      style={{
        ...(camera ? COVER : still.box),
        ...(angle && { rotate: `${angle}deg`, overflow: 'visible' }),
        containerType: 'size',
        pointerEvents: 'none',
        userSelect: 'none',
        ...style,
      }}
    >
      {/* Plain shapes would be misplaced in other units, so there only annotations show themselves. */}
      <g transform={slanting(space)} visibility={space.inCells ? undefined : 'hidden'}>
        <CellSpaceContext.Provider value={space}>{children}</CellSpaceContext.Provider>
      </g>
    </svg>
  )
})
