import type { LifeError } from '@engine/errors'
import { plural, spell } from '@engine/limits'

/** The words of `<PopulationChart>`. */
export const CHART_LABELS = {
  chart: (first: number, last: number, peak: number): string =>
    `Chart of generations ${spell(first)} to ${spell(last)}, peaking at ${plural(peak, 'cell')}`,
  /** `stride` is how far apart the last samples are. */
  chartPeak(peak: number, generation: number, stride: number): string {
    const where = `${spell(peak)}, at generation ${spell(generation)}.`
    return stride === 1
      ? `The peak is ${where}`
      : `Sampled every ${spell(stride)} generations by the end. The highest sample is ${where}`
  },
  chartTick: (value: number): string =>
    value.toLocaleString('en-US', {
      notation: value < 1e4 ? 'standard' : value < 1e15 ? 'compact' : 'scientific',
      maximumSignificantDigits: 4,
    }),
  chartCounting: 'Counting…',
  chartFailed: ({ message }: LifeError): string => `The chart could not be made. ${message}`,
}
