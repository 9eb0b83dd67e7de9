import { cellsOf, type CellTree } from '@engine/pattern'
import type { Rect } from '@engine/topology'
import { forwardRef, type SVGAttributes } from 'react'

/** More cells than this make too much markup. */
export const MAX_SVG_CELLS = 4096

interface CellsSvgProps extends SVGAttributes<SVGSVGElement> {
  cells: CellTree | null
  view: Rect
}

/** Cells as one path. A random pattern differs between server and browser, which is no fault. */
export const CellsSvg = forwardRef<SVGSVGElement, CellsSvgProps>(function CellsSvg(
  { cells, view, children, ...props },
  ref,
) {
  return (
    <svg
      viewBox={`0 0 ${view.width} ${view.height}`}
      fill="currentColor"
      suppressHydrationWarning
      {...props}
      ref={ref}
    >
      {children}
      <path d={cells ? pathOf(cells, view) : ''} suppressHydrationWarning />
    </svg>
  )
})

function pathOf(tree: CellTree, view: Rect): string {
  const runs: { x: number; y: number; length: number }[] = []
  for (const [x, y] of cellsOf(tree)) {
    const last = runs.at(-1)
    if (last?.y === y && last.x + last.length === x) last.length++
    else runs.push({ x, y, length: 1 })
  }
  return runs
    .map(({ x, y, length }) => `M${x - view.x} ${y - view.y}h${length}v1h-${length}z`)
    .join('')
}
