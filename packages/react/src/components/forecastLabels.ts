import type { CensusEntry, Prospect } from '@engine/analysis'
import type { LifeError } from '@engine/errors'
import { spell } from '@engine/limits'
import { ashLabel, outcomeLabel } from './outcomeLabel'

/** The words of `<Forecast>`. */
export const FORECAST_LABELS = {
  /** "Leaves a block and a glider", for a board that is at `generation` now. */
  forecast(prospect: Prospect, generation: number, ash?: readonly CensusEntry[]): string {
    const when = spell(generation + prospect.at)
    const left = ashLabel(ash).replace(/(^|, | and )1 (?!×)/g, '$1a ')
    switch (prospect.kind) {
      case 'parts':
        return `Leaves ${left} before anything laps the board`
      case 'growing':
        return `Still growing at ${when}`
      case 'changing':
        return `Still changing at ${when}`
      case 'heavy':
        return prospect.at
          ? `A heavy board: looked only as far as generation ${when}`
          : 'The board is too heavy to forecast'
      default:
        if (left) return `Leaves ${left}`
        if (prospect.kind === 'dies' && prospect.at === 0) return 'Leaves nothing'
        return outcomeLabel({ kind: 'unknown', outcome: prospect }, generation)
    }
  },
  /** For a click that would only take cells away, as a second one in the same place does. */
  forecastErases: (forecast: string): string => `A click here erases. ${forecast}`,
  forecastLooking: 'Looking ahead…',
  forecastRunning: 'Stop the board to see how it would end',
  forecastScripted: 'No forecast: the pattern’s script will add cells later',
  forecastFailed: ({ message }: LifeError): string => `No forecast. ${message}`,
  forecastHandle: 'Drag to see how the board would end',
  forecastPlace: 'Place here',
}
