import type { Identity } from '@engine/analysis'
import { middleFrom } from '@engine/pictures'
import type { Point } from '@engine/topology'
import { memo, type SVGAttributes } from 'react'
import { ANALYSIS_LABELS } from '../components/analysisLabels'
import { useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'

/** After Okabe and Ito, in an order that keeps the first few furthest apart for colour-blind eyes. */
const COLORS = ['#e69f00', '#1a7fc1', '#cc79a7', '#009e73', '#56b4e9', '#d55e00']
/** A map is at least this many cells across, so that a blinker is not drawn as a poster. */
const LEAST_SIDE = 9
/** A cell is drawn at least this share of the map across, so that it shows. */
const LEAST_SHARE = 1 / 120

/** Shape and size tell periods apart too, where colour does not. */
function markOf(period: number, rank: number, cell: number): SVGAttributes<SVGPathElement> {
  if (period === 1)
    return { stroke: 'currentColor', strokeWidth: 0.88 * cell, strokeLinecap: 'square' }
  return {
    stroke: COLORS[rank % COLORS.length],
    strokeWidth: (0.88 * cell) / (1 + Math.floor(rank / COLORS.length) / 2),
    strokeLinecap: rank % 2 ? 'round' : 'square',
  }
}

/** A line of no length is drawn as its cap: a square or a disc. */
const dots = (points: Point[]): string => points.map(({ x, y }) => `M${x} ${y}h0`).join('')

/** Each cell of what repeats, coloured by its own period, with a legend. */
export const PeriodMap = memo(function PeriodMap({
  cells,
}: {
  cells: NonNullable<Identity['cellPeriods']>
}) {
  const labels = useControlLabels(ANALYSIS_LABELS)
  const lattice = useBoardState((state) => state.geometry)
  const [[firstX, firstY]] = cells
  const origin = { x: firstX + 0.5, y: firstY + 0.5 }
  const byPeriod = new Map<number, Point[]>()
  let [left, right, bottom] = [0, 0, 0]
  for (const [x, y, period] of cells) {
    const point = middleFrom(origin, x, y, lattice)
    if (!byPeriod.has(period)) byPeriod.set(period, [])
    byPeriod.get(period)?.push(point)
    ;[left, right, bottom] = [Math.min(left, point.x), Math.max(right, point.x), point.y]
  }
  const [width, height] = [right - left, bottom].map((side) => Math.max(LEAST_SIDE, side + 1))
  const cell = Math.max(1, Math.max(width, height) * LEAST_SHARE)
  const periods = [...byPeriod].sort(([a], [b]) => b - a)
  return (
    <figure className="life-periods">
      <svg
        role="img"
        aria-label={labels.periodMap}
        viewBox={`${(left + right - width) / 2} ${(bottom - height) / 2} ${width} ${height}`}
      >
        {periods.map(([period, points], rank) => (
          <path key={period} d={dots(points)} {...markOf(period, rank, cell)} />
        ))}
      </svg>
      <figcaption>
        <small>{labels.periodMap}</small>
        {periods.map(([period, points], rank) => (
          <span key={period}>
            <svg aria-hidden width={12} height={12}>
              <path d={dots([{ x: 6, y: 6 }])} {...markOf(period, rank, 12)} />
            </svg>
            {labels.periodKey(period, points.length)}
          </span>
        ))}
      </figcaption>
    </figure>
  )
})
