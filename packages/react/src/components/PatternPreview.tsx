import type { Pattern } from '@engine/pattern'
import { pictureOf, type Picture, type SvgOptions } from '@engine/pictures'
import { forwardRef, useImperativeHandle, useMemo, useRef, type SVGAttributes } from 'react'
import { cssColor } from '../render/colors'
import { toLifeError } from '../runner/toLifeError'
import { AS_SERVED, svgPropsOf } from './svgProps'
import { useReading, type Reading } from './useReading'
import { useRestyle } from './useRestyle'

/** The props of `<PatternPreview>`: a pattern, some of `patternToSvg`'s options, and any `svg` prop. */
export interface PatternPreviewProps
  extends SVGAttributes<SVGSVGElement>, Pick<SvgOptions, 'region' | 'look' | 'colors'> {
  /** Text in any format, or a Pattern. */
  pattern: Pattern | string
}

const BLANK: Picture = { box: { x: 0, y: 0, width: 2, height: 2 }, paths: [] }

/**
 * A still picture of a pattern as SVG, for thumbnails. It needs no board and no DOM. A large pattern
 * is scaled down, and a bad one gives an empty picture whose title is the error. In a browser,
 * the code for a rarer format or a further family of rules is fetched when it is needed.
 */
export const PatternPreview = forwardRef<SVGSVGElement, PatternPreviewProps>(
  function PatternPreview({ pattern, region, look, colors, style, ...props }, ref) {
    const root = useRef<SVGSVGElement>(null)
    const bare = useRestyle(root)
    useImperativeHandle(ref, () => root.current as SVGSVGElement, [])
    const { reading, waiting } = useReading(pattern)
    const { picture, name, error } = useMemo(
      () => (reading ? draw(reading, { region, look, colors }) : {}),
      [reading, region, look, colors],
    )
    const label = error ?? name
    const inks = { color: colors?.cell ?? cssColor('cell'), background: colors?.background }
    const { children, ...drawing } = picture
      ? svgPropsOf(picture, error && <title>{error}</title>)
      : { ...AS_SERVED, viewBox: '0 0 2 2' }
    return (
      <svg
        {...drawing}
        {...(label || props['aria-label'] || props['aria-labelledby']
          ? { role: 'img', 'aria-label': label }
          : { 'aria-hidden': true })}
        data-state={waiting ? 'loading' : error && 'error'}
        {...props}
        ref={root}
        style={bare ? {} : { ...inks, ...style }}
      >
        {children}
      </svg>
    )
  },
)

function draw(
  reading: Reading,
  options: SvgOptions,
): { picture?: Picture; name?: string; error?: string } {
  try {
    if ('error' in reading) throw reading.error
    const { pattern, families } = reading
    const colors = { ...options.colors, dying: options.colors?.dying ?? cssColor('dying') }
    return { picture: pictureOf(pattern, { ...options, colors }, families), name: pattern.name }
  } catch (error) {
    return { picture: BLANK, error: toLifeError(error).message }
  }
}
