import { crop, type CellTree } from '@engine/pattern'
import { pathsOf } from '@engine/pictures'
import { useMemo, type ReactNode } from 'react'
import { useStore } from 'zustand'
import { visibleRect } from '../../board/core/camera/camera'
import { useDrawn } from '../../components/drawn'
import { CellRegion } from '../../components/layer/CellRegion'
import { place, slanting, useCellSpace, visibilityIn } from '../../components/layer/cellSpace'

/** More cells than this would slow the page, and show as an outline only. */
const MAX_CELLS = 10_000
/** Dots are told from the board's own cells at a glance, but need this many pixels a cell. */
const LEAST_ZOOM_FOR_DOTS = 3
const DOTS = { shape: 'circle', gap: 0.3 } as const

/** The cells that a forecast ends with, as far as they are in view. It goes in a `<CellLayer>`. */
export function Ghost({ tree }: { tree: CellTree }): ReactNode {
  const space = useCellSpace()
  const camera = useStore(useDrawn(), (drawn) => drawn.camera)
  const size = useStore(useDrawn(), (drawn) => drawn.size)
  const seen = useMemo(
    () => (camera && size ? crop(tree, visibleRect(camera, size)) : null),
    [tree, camera, size],
  )
  if (!camera || !seen?.bounds) return null
  if (seen.population > MAX_CELLS) return <CellRegion {...seen.bounds} color="currentColor" />
  const look = camera.zoom >= LEAST_ZOOM_FOR_DOTS ? DOTS : undefined
  const inks = { states: 2, dying: 'currentColor', lattice: space.lattice, look }
  const { x, y } = place(space, seen.bounds)
  return (
    <g
      transform={`translate(${x} ${y}) scale(${space.scale}) ${slanting(space, true) ?? ''}`}
      visibility={visibilityIn(space)}
    >
      <path
        opacity={look ? 1 : 0.55}
        d={pathsOf(seen, seen.bounds, inks)
          .map(({ d }) => d)
          .join('')}
      />
    </g>
  )
}
