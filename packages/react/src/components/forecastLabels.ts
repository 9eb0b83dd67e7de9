import type { CensusEntry, Prospect } from '@engine/analysis'
import type { LifeError } from '@engine/errors'
import { spell } from '@engine/limits'
import { ashLabel, outcomeLabel } from './outcomeLabel'

/** The words of `<Forecast>`. */
export const FORECAST_LABELS = {
  /** "Leaves a block and a glider", for a board that is at `generation` now. */
  forecast(prospect: Prospect, generation: number, ash?: readonly CensusEntry[]): string {
    const when = spell(generation + prospect.at)
    switch (prospect.kind) {
      case 'growing':
        return `Still growing at ${when}`
      case 'changing':
        return `Still changing at ${when}`
      case 'heavy':
        return prospect.at
          ? `A heavy board: looked only as far as generation ${when}`
          : 'The board is too heavy to forecast'
      default: {
        const left = ashLabel(ash).replace(/\b1 (?!×)/g, 'a ')
        if (left) return `Leaves ${left}`
        if (prospect.kind === 'dies' && prospect.at === 0) return 'Leaves nothing'
        return outcomeLabel({ kind: 'unknown', outcome: prospect }, generation)
      }
    }
  },
  forecastLooking: 'Looking ahead…',
  forecastRunning: 'Stop the board to see how it would end',
  forecastScripted: 'No forecast: the pattern’s script will add cells later',
  forecastFailed: ({ message }: LifeError): string => `No forecast. ${message}`,
  forecastHandle: 'Drag to see how the board would end',
  forecastPlace: 'Place here',
}
