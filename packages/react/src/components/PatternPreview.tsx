import { toPatternData } from '@engine/formats'
import { NO_CELLS, shrinkToFit, type CellTree, type Pattern } from '@engine/pattern'
import { forwardRef, useMemo, type SVGAttributes } from 'react'
import { CellsSvg, MAX_SVG_CELLS } from './CellsSvg'
import { toLifeError } from '../runner/toLifeError'
import { cssColor } from '../render/colors'

const MAX_SIDE = 256

/** The props of `<PatternPreview>`: a pattern, and any `svg` prop. */
export interface PatternPreviewProps extends SVGAttributes<SVGSVGElement> {
  /** Text in any format, or a Pattern. */
  pattern: Pattern | string
}

/**
 * A still picture of a pattern as SVG, for thumbnails. It needs no board and no DOM. A large pattern
 * is scaled down, and a bad one gives an empty picture whose title is the error.
 */
export const PatternPreview = forwardRef<SVGSVGElement, PatternPreviewProps>(
  function PatternPreview({ pattern, style, ...props }, ref) {
    const { cells, name, error } = useMemo(() => read(pattern), [pattern])
    const { x, y, width, height } = cells.bounds ?? { x: 0, y: 0, width: 0, height: 0 }
    const label = error ?? name
    return (
      <CellsSvg
        {...(label || props['aria-label'] || props['aria-labelledby']
          ? { role: 'img', 'aria-label': label }
          : { 'aria-hidden': true })}
        data-state={error ? 'error' : undefined}
        {...props}
        ref={ref}
        cells={cells}
        view={{ x: x - 1, y: y - 1, width: width + 2, height: height + 2 }}
        style={{ color: cssColor('cell'), ...style }}
      >
        {error && <title>{error}</title>}
      </CellsSvg>
    )
  },
)

function read(pattern: Pattern | string): { cells: CellTree; name?: string; error?: string } {
  try {
    const { tree, name } = toPatternData(pattern)
    const side = tree.population > MAX_SVG_CELLS ? Math.sqrt(MAX_SVG_CELLS) * 2 : MAX_SIDE
    return { cells: shrinkToFit(tree, side), name }
  } catch (error) {
    return { cells: NO_CELLS, error: toLifeError(error).message }
  }
}
