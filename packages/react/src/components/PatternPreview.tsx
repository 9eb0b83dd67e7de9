import { isAboutRule } from '@engine/errors'
import { parsePatternData } from '@engine/formats'
import { unwrapPattern, type Pattern } from '@engine/pattern'
import { pictureOf, type Picture, type SvgOptions } from '@engine/pictures'
import type { RuleContext } from '@engine/rules'
import { forwardRef, useEffect, useMemo, useState, type SVGAttributes } from 'react'
import { onDemand } from '../board/onDemand'
import { CellsSvg } from './CellsSvg'
import { toLifeError } from '../runner/toLifeError'
import { cssColor } from '../render/colors'

/** The props of `<PatternPreview>`: a pattern, some of `patternToSvg`'s options, and any `svg` prop. */
export interface PatternPreviewProps
  extends SVGAttributes<SVGSVGElement>, Pick<SvgOptions, 'region' | 'look' | 'colors'> {
  /** Text in any format, or a Pattern. */
  pattern: Pattern | string
}

/** What came of fetching the further families. */
type Fetched = Pick<RuleContext, 'families'> & { failure?: unknown }

const BLANK: Picture = { box: { x: 0, y: 0, width: 2, height: 2 }, paths: [] }

/**
 * A still picture of a pattern as SVG, for thumbnails. It needs no board and no DOM. A large pattern
 * is scaled down, and a bad one gives an empty picture whose title is the error. A rule beyond
 * Life's family is drawn once its code has been fetched, and so not on a server.
 */
export const PatternPreview = forwardRef<SVGSVGElement, PatternPreviewProps>(
  function PatternPreview({ pattern, region, look, colors, style, ...props }, ref) {
    const [fetched, setFetched] = useState<Fetched>()
    const {
      picture = BLANK,
      name,
      error,
      waiting,
    } = useMemo(
      () => read(pattern, { region, look, colors }, fetched),
      [pattern, region, look, colors, fetched],
    )
    useEffect(() => {
      if (!waiting) return
      onDemand.families().then(
        ({ everyFamily }) => setFetched({ families: everyFamily }),
        (failure) => setFetched({ failure }),
      )
    }, [waiting])
    const label = error ?? name
    return (
      <CellsSvg
        {...(label || props['aria-label'] || props['aria-labelledby']
          ? { role: 'img', 'aria-label': label }
          : { 'aria-hidden': true })}
        data-state={waiting ? 'loading' : error && 'error'}
        {...props}
        ref={ref}
        picture={picture}
        style={{
          color: colors?.cell ?? cssColor('cell'),
          background: colors?.background,
          ...style,
        }}
      >
        {error && <title>{error}</title>}
      </CellsSvg>
    )
  },
)

function read(
  pattern: Pattern | string,
  options: SvgOptions,
  fetched?: Fetched,
): { picture?: Picture; name?: string; error?: string; waiting?: true } {
  const families = fetched?.families
  try {
    const data =
      typeof pattern === 'string'
        ? parsePatternData(pattern, undefined, { families })
        : unwrapPattern(pattern)
    const colors = { ...options.colors, dying: options.colors?.dying ?? cssColor('dying') }
    return { picture: pictureOf(data, { ...options, colors }, families), name: data.name }
  } catch (error) {
    const refusal = toLifeError(error)
    if (!isAboutRule(refusal)) return { error: refusal.message }
    return fetched ? { error: toLifeError(fetched.failure ?? error).message } : { waiting: true }
  }
}
