import type { Point } from '@engine/topology'
import { memo } from 'react'
import { shallow } from 'zustand/vanilla/shallow'
import { annotationAtZoom } from '../../scriptPlayer/playback'
import type { Annotation } from '../../script/script'
import { CellLabel } from './CellLabel'
import { colorsOf, place, slanting, useCellSpace, visibilityIn, type CellSpace } from './cellSpace'

const HALO_PIXELS = 2
/** The cosine and sine of the angle between an arrow and its barbs. */
const BARB = { along: 0.891, across: 0.454 }

/** Black or white, whichever sets a colour off. Scripts choose theirs for a black ground. */
export const contrastTo = (color: string, alpha = 1): string =>
  `oklch(from ${color} calc((0.65 - l) * 1000) 0 0 / ${alpha})`

/** One of a script's labels, arrows and polygons. */
export const ScriptAnnotation = memo(function ScriptAnnotation({
  annotation,
}: {
  annotation: Annotation
}) {
  const space = useCellSpace()
  const { kind, points, color = space.ink, text, head = 0, angle, fixedAngle } = annotation
  const { size, opacity } = annotationAtZoom(annotation, space.scale / space.pixel)
  if (!opacity) return null
  // Engines differ in the last digits of a logarithm, and the server's markup must match the browser's.
  const common = { opacity: opacity.toFixed(2), color: color ?? colorsOf(space).text }
  const halo = color ? { stroke: contrastTo(color) } : undefined
  const turn = fixedAngle ? angle - (space.angle ?? 0) : angle
  if (kind === 'label') {
    return (
      <CellLabel
        {...points[0]}
        {...common}
        transform={turn ? `rotate(${turn})` : undefined}
        fontSize={size}
        fontWeight={400}
        strokeWidth="0.2em"
        style={halo}
      >
        {text}
      </CellLabel>
    )
  }

  const lines = kind === 'arrow' ? [points, barbs(points[0], points[1], head)] : [points]
  const corners = (line: Point[]): string[] =>
    line.map((point) => place(space, point, 0.5)).map(({ x, y }) => `${x} ${y}`)
  const path = {
    d: lines.map((line) => `M${corners(line).join('L')}`).join('') + (kind === 'fill' ? 'Z' : ''),
    vectorEffect: 'non-scaling-stroke',
  }
  const width = kind === 'fill' ? 0 : size
  return (
    <g
      {...common}
      transform={turn ? turnAbout(space, points[0], turn) : undefined}
      visibility={visibilityIn(space)}
      fill="none"
      stroke={colorsOf(space).halo}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path {...path} strokeWidth={width + HALO_PIXELS} style={halo} />
      <path
        {...path}
        strokeWidth={width}
        stroke="currentColor"
        fill={kind === 'fill' ? 'currentColor' : undefined}
      />
    </g>
  )
}, sameAnnotation)

/** The SVG transform that turns what is seen about a cell's middle. */
function turnAbout(space: CellSpace, cell: Point, degrees: number): string {
  const { x, y } = place(space, cell, 0.5)
  const [slant = '', unslant = ''] = [slanting(space), slanting(space, true)]
  return `translate(${x} ${y})${unslant}rotate(${degrees})${slant}translate(${-x} ${-y})`
}

/** Each generation has new annotations, and most of them are as they were. */
function sameAnnotation(
  { annotation: a }: { annotation: Annotation },
  { annotation: b }: { annotation: Annotation },
): boolean {
  return (
    shallow(a, { ...b, points: a.points }) &&
    a.points.length === b.points.length &&
    a.points.every(({ x, y }, index) => x === b.points[index].x && y === b.points[index].y)
  )
}

function barbs(from: Point, tip: Point, share: number): Point[] {
  const [dx, dy] = [share * (from.x - tip.x), share * (from.y - tip.y)]
  const end = (side: number): Point => ({
    x: tip.x + dx * BARB.along - side * dy * BARB.across,
    y: tip.y + dy * BARB.along + side * dx * BARB.across,
  })
  return [end(1), tip, end(-1)]
}
