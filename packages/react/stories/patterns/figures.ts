import type { Identity } from 'lifeboard'
import { parsePattern } from 'lifeboard/life'
import { speedOf } from './facts'

/** The columns of a category's table, in order, with what each of the less plain ones means. */
export const FIGURES = {
  'Cells at first': '',
  'Box at first': '',
  Population: '',
  'Bounding box': '',
  Period: '',
  Speed: 'is a share of c, which is one cell a generation.',
  Heat: 'is the mean number of births and deaths in a generation.',
  Mod: 'is the generations until the shape comes back, perhaps turned or mirrored.',
  Rotor: 'counts the cells that change.',
  Stator: 'counts those that are always alive.',
  Volatility: 'is the rotor’s share of the two.',
  'Strict volatility': 'is the share that changes with the full period.',
  Outcome: '',
}

export type Figure = keyof typeof FIGURES

const spell = (value?: number): string | undefined =>
  value?.toLocaleString('en', { maximumFractionDigits: 2 })

function outcomeOf({ outcome }: Identity): string {
  if (outcome.kind === 'grows') return 'Grows for ever'
  const verb = { dies: 'Dies', settles: 'Settles', undecided: 'Still going' }[outcome.kind]
  return `${verb} at ${spell(outcome.at)}`
}

/** The figures that apply to a pattern, given what the engine made of it. */
export function figuresOf(rle: string, identity: Identity): { [Name in Figure]?: string } {
  const { kind, period, statistics } = identity
  const motion = { Period: spell(period), Speed: speedOf(identity) }
  // The statistics of a pattern that has yet to settle are those of its ash.
  if (!statistics || !period) {
    const { population, bounds } = parsePattern(rle)
    return {
      'Cells at first': spell(population),
      'Box at first': `${bounds?.width}×${bounds?.height}`,
      ...motion,
      Outcome: outcomeOf(identity),
    }
  }
  const { minPopulation, maxPopulation, width, height } = statistics
  return {
    Population: [...new Set([minPopulation, maxPopulation])].map(spell).join('–'),
    'Bounding box': `${width}×${height}`,
    ...(kind !== 'still-life' && {
      ...motion,
      Heat: spell(statistics.heat),
      Mod: spell(statistics.mod),
      Rotor: spell(statistics.rotor),
      Stator: spell(statistics.stator),
      Volatility: statistics.volatility?.toFixed(2),
      'Strict volatility': statistics.strictVolatility?.toFixed(2),
    }),
  }
}
