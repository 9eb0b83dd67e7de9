import type { Sample } from '../../runner/sampler'

/** The plot's width and height in its own units. It is stretched to fit. */
export const SIDE = 600
const MOST_TICKS = 5
/** A chart of next to nothing still has axes of this length. */
const LEAST_RANGE = 10

export interface Axis {
  ticks: number[]
  /** How far along the axis a value is, from 0 to 1. */
  shareOf(value: number): number
}

export interface Plot {
  across: Axis
  up: Axis
  /** As SVG path data. */
  line: string
  area: string
}

export const peakOf = (samples: Sample[]): Sample =>
  samples.reduce((peak, sample) => (sample[1] > peak[1] ? sample : peak))

export function plotOf(samples: Sample[]): Plot {
  const [[first], [last]] = [samples[0], samples[samples.length - 1]]
  // The ticks must differ in their first digits, even for a run that starts very late.
  const across = axisOf(first, Math.max(last - first, LEAST_RANGE, first / 10))
  const up = axisOf(0, Math.max(1.1 * peakOf(samples)[1], LEAST_RANGE))

  // A column shows only its lowest and highest samples, so no peak is lost and the path stays short.
  const columns = new Map<number, { low: Sample; high: Sample }>()
  for (const sample of samples) {
    const x = Math.round(SIDE * across.shareOf(sample[0]))
    const column = columns.get(x)
    if (!column) columns.set(x, { low: sample, high: sample })
    else if (sample[1] < column.low[1]) column.low = sample
    else if (sample[1] > column.high[1]) column.high = sample
  }
  const points = [...columns].flatMap(([x, { low, high }]) =>
    [...new Set([low, high])]
      .sort(([a], [b]) => a - b)
      .map(([, population]) => `${x} ${Math.round(SIDE * (1 - up.shareOf(population)))}`),
  )
  const line = `M${points.join('L')}`
  return { across, up, line, area: `${line}V${SIDE}H0z` }
}

/** Its ticks are the multiples of a round number. */
function axisOf(from: number, range: number): Axis {
  const least = range / MOST_TICKS
  const power = 10 ** Math.floor(Math.log10(least))
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10)
  const start = Math.ceil(from / step)
  const length = Math.floor((from + range) / step) - start + 1
  return {
    ticks: Array.from({ length }, (_, at) => (start + at) * step),
    shareOf: (value) => (value - from) / range,
  }
}
