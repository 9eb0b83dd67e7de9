import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect, waitFor } from 'storybook/test'
import { inTestsOnly } from '../inTestsOnly'
import { recipeStory } from './recipeStory'

/** Games keep their cells in React state, like the text of an input. The code under each is all of it. */
const meta = { title: 'Recipes/Games' } satisfies Meta
export default meta

/** The parent holds a budget of five cells, and keeps them in `localStorage`. Reload, and they are still there. */
export const FiveCellPuzzle: StoryObj = {
  ...recipeStory('FiveCellPuzzle'),
  name: 'A five-cell puzzle',
  play: inTestsOnly(async ({ canvas, userEvent }) => {
    const verdict = canvas.getByRole('status')
    // The cursor starts in the middle, beside the hint. These make it an R-pentomino, and try a sixth cell.
    canvas.getByRole('application').focus()
    await userEvent.keyboard('{ArrowUp} {ArrowDown}{ArrowLeft}{ArrowLeft} {ArrowLeft} ')
    await waitFor(() => expect(verdict).toHaveTextContent('5 of 5'), { timeout: 15_000 })
    await userEvent.keyboard('{Enter}')
    await waitFor(() => expect(verdict).toHaveTextContent('Solved'), { timeout: 30_000 })
    await expect(JSON.parse(localStorage.getItem('five-cell-puzzle') ?? '')).toHaveLength(5)
    localStorage.removeItem('five-cell-puzzle')
  }),
}

/** Immigration is Life in two colours. The board is read-only, and the parent turns each click into a move. */
export const ImmigrationGame: StoryObj = {
  ...recipeStory('ImmigrationGame'),
  name: 'Immigration, for two players',
  play: inTestsOnly(async ({ canvas, userEvent }) => {
    await canvas.findByText('Red 3, Blue 3', {}, { timeout: 15_000 })
    canvas.getByRole('application').focus()
    await userEvent.keyboard('{ArrowUp} {ArrowUp} {ArrowUp} ')
    await canvas.findByText('Red 5, Blue 4', {}, { timeout: 15_000 })
    await expect(canvas.getByRole('status')).toHaveTextContent('Blue to move, 9 left.')
  }),
}
