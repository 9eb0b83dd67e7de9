import type { LifeError } from '@engine/errors'
import type { Pattern } from '@engine/pattern'
import { forwardRef, useEffect, useState, type ReactElement } from 'react'
import { CHART_LABELS } from '../../components/chartLabels'
import { classes } from '../../components/classes'
import { CONTROL_LABELS } from '../../components/controlLabels'
import { useBoard, useBoardValue } from '../../components/hooks'
import { useLabels } from '../../components/labels'
import { strideAt } from '../../runner/sampler'
import { toLifeError } from '../../runner/toLifeError'
import type { ControlProps } from '../parts'
import { countAtStart, followRun, type Count } from './followRun'
import { peakOf, plotOf, SIDE } from './plot'

/** The population through the board's run, with its peak. A worker counts it, so the board never waits. */
export const PopulationChart = forwardRef<HTMLDivElement, ControlProps>(function PopulationChart(
  { className, ...props },
  ref,
) {
  return (
    <div {...props} ref={ref} className={classes('life-chart', className)}>
      <Chart />
    </div>
  )
})

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`

function Chart(): ReactElement {
  const labels = useLabels({ ...CONTROL_LABELS, ...CHART_LABELS })
  const { samples, done, error } = useCount()
  const { across, up, line, area } = plotOf(samples)
  const [[first], [last]] = [samples[0], samples[samples.length - 1]]
  const [peakAt, peak] = peakOf(samples)
  const xOf = (generation: number): string => percent(across.shareOf(generation))
  const yOf = (population: number): string => percent(1 - up.shareOf(population))
  return (
    <>
      <svg role="img" aria-label={labels.chart(first, last, peak)} fill="currentColor">
        {up.ticks.map((tick) => (
          <g key={tick}>
            <line className="life-chart-grid" x2="100%" y1={yOf(tick)} y2={yOf(tick)} />
            <text x={-8} y={yOf(tick)} dy="0.35em" textAnchor="end">
              {labels.chartTick(tick)}
            </text>
          </g>
        ))}
        {across.ticks.map((tick) => (
          <text key={tick} x={xOf(tick)} y="100%" dy="1.5em" textAnchor="middle">
            {labels.chartTick(tick)}
          </text>
        ))}
        <svg viewBox={`0 0 ${SIDE} ${SIDE}`} preserveAspectRatio="none">
          <path className="life-chart-area" d={area} />
          <path className="life-chart-line" d={line} />
        </svg>
        <circle className="life-chart-peak" cx={xOf(peakAt)} cy={yOf(peak)} r={3} />
      </svg>
      <p>
        {error
          ? labels.chartFailed(error)
          : done
            ? labels.chartPeak(peak, peakAt, strideAt(last - first - 1))
            : labels.chartCounting}
      </p>
    </>
  )
}

function useCount(): Count & { error?: LifeError } {
  const board = useBoard()
  const run = useBoardValue((state) => state.runStart)
  const [latest, setLatest] = useState<Count & { run: Pattern; error?: LifeError }>()
  useEffect(() => {
    const stop = new AbortController()
    let count = countAtStart(run, board.getState().generation)
    followRun(board, run, (next) => setLatest({ ...(count = next), run }), stop.signal).catch(
      (error) => stop.signal.aborted || setLatest({ ...count, run, error: toLifeError(error) }),
    )
    return () => stop.abort()
  }, [board, run])
  return latest?.run === run ? latest : countAtStart(run, board.getState().generation)
}
