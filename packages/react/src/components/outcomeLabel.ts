import type { CensusEntry, Identity, Outcome } from '@engine/analysis'
import { plural, spell } from '@engine/limits'

/** The names that are common nouns, and so can be counted in a sentence. */
const NOUNS =
  /^((long )?(barge|boat|ship)|beacon|beehive|blinker|block|glider|loaf|pentadecathlon|pond|pulsar|snake|toad|tub|\w+weight spaceship)$/i
/** One more is listed if it is the last. */
const KINDS_TO_LIST = 2

/** What an object without a name is, from its apgcode: "14-cell still life", "Period-2 oscillator". */
export function unnamedObjectLabel(apgcode: string): string {
  const figure = spell(parseInt(apgcode.slice(2)))
  if (apgcode.startsWith('xs')) return `${figure}-cell still life`
  return `Period-${figure} ${apgcode.startsWith('xp') ? 'oscillator' : 'spaceship'}`
}

function amountOf({ apgcode, name, count }: CensusEntry): string {
  if (name && NOUNS.test(name)) return plural(count, name.toLowerCase()).replace('loafs', 'loaves')
  return `${spell(count)} × ${name ?? unnamedObjectLabel(apgcode ?? '').toLowerCase()}`
}

/** "2 blocks and 1 glider". It is '' if the ash is better told in another way. */
export function ashLabel(ash: readonly CensusEntry[] = []): string {
  // A lone oscillator without a name, such as a gun with its eater, is better told by its period.
  const isOneCycle = ash.length === 1 && ash[0].count === 1 && ash[0].apgcode?.startsWith('xp')
  if (!ash.every(({ apgcode }) => apgcode) || (isOneCycle && !ash[0].name)) return ''
  const amounts = ash.map(amountOf)
  if (ash.length > KINDS_TO_LIST + 1) return `${amounts.slice(0, KINDS_TO_LIST).join(', ')}…`
  return [amounts.slice(0, -1).join(', '), amounts.at(-1)].filter(Boolean).join(' and ')
}

function settlingLabel(
  { at, period, population }: Extract<Outcome, { kind: 'settles' }>,
  ash: readonly CensusEntry[] = [],
  generation: number,
): string {
  const [when, left] = [spell(generation + at), ashLabel(ash)]
  if (left) return `${at ? `Settles at ${when}` : 'Has settled'} into ${left}`
  if (period > 1) return `Period ${spell(period)} from generation ${when}`
  return `${at ? `Settles at ${when}` : 'Has settled'} with ${plural(population, 'cell')}`
}

/** "Dies at generation 130", for what was identified at `generation`. It is '' if the kind says it all. */
export function outcomeLabel({ kind, period, outcome, ash }: Identity, generation = 0): string {
  switch (outcome.kind) {
    case 'dies':
      return kind === 'empty' ? '' : `Dies at generation ${spell(generation + outcome.at)}`
    case 'settles':
      return outcome.at === 0 && outcome.period === period
        ? ''
        : settlingLabel(outcome, ash, generation)
    case 'grows':
      return 'Grows for ever'
    case 'undecided': {
      const limit = spell(outcome.limit)
      if (outcome.at === 0) return `Not examined: it has more than ${limit} cells`
      const cause =
        outcome.reason === 'too-many-cells'
          ? `it grew past ${limit} cells`
          : `it had not settled after ${limit} generations`
      return `Gave up at generation ${spell(generation + outcome.at)}: ${cause}`
    }
  }
}
