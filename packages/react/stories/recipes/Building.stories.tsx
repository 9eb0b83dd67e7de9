import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { inTestsOnly } from '../inTestsOnly'
import { recipeStory } from './recipeStory'

/** `<Forecast>` shows how a board would end before anything is placed. The code under the boards is all of it. */
const meta = { title: 'Recipes/Building' } satisfies Meta
export default meta

/** Two classic constructions, neither of which needs Go. The dots are the cells that the board would end with. */
export const BuildByForecast: StoryObj = {
  ...recipeStory('BuildByForecast'),
  name: 'Build by the forecast',
  play: inTestsOnly(async ({ canvas, userEvent }) => {
    // The cursor starts in the middle of the view.
    for (const [name, keys, forecast] of [
      ['Stop the stream', '{ArrowRight>6/}{ArrowDown>2/}', 'Period 30 from generation 27'],
      ['Make a block', ']]{ArrowRight}{ArrowDown>2/}', 'Leaves a block'],
    ]) {
      const board = canvas.getByRole('application', { name })
      await waitFor(() => expect(board.querySelector('canvas')?.width).toBeGreaterThan(0))
      board.focus()
      await userEvent.keyboard(keys)
      const line = board.querySelector('.life-forecast-line')
      await waitFor(() => expect(line?.textContent).toBe(forecast), { timeout: 30_000 })
      await userEvent.keyboard(' ')
    }
  }),
}
