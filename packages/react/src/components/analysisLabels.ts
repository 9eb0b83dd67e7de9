import { plural, spell } from '@engine/limits'
import { outcomeLabel, unnamedObjectLabel } from './outcomeLabel'

/** The words in which `<Analysis>` tells an outcome, and the figures of what repeats. */
export const ANALYSIS_LABELS = {
  outcome: outcomeLabel,
  unnamedObject: unnamedObjectLabel,
  statistics: {
    population: 'Population',
    box: 'Bounding box',
    heat: 'Heat',
    mod: 'Mod',
    rotor: 'Rotor',
    stator: 'Stator',
    volatility: 'Volatility',
    strictVolatility: 'Strict volatility',
    minRule: 'Least rule',
    maxRule: 'Greatest rule',
  },
  statistic: (value: number): string => value.toLocaleString('en-US', { maximumFractionDigits: 2 }),
  periodMap: 'The period of each cell',
  periodKey: (period: number, cells: number): string =>
    `${period === 1 ? 'Still' : `Period ${spell(period)}`} · ${plural(cells, 'cell')}`,
  censusHint: 'Show where they are',
  statisticsTooLarge: 'It is too large to measure.',
}
