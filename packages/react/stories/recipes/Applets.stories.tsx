import type { Meta } from '@storybook/react-vite'
import { recipeStory } from './recipeStory'

/** Three classic Life applets, rebuilt from the public parts. The code under each is all of it. */
const meta = { title: 'Recipes/Classic applets' } satisfies Meta
export default meta

/**
 * Pick a pattern, and click to place it on a board that wraps round. Go runs until the board is still,
 * and Debug explains any cell's fate.
 */
export const PatternApplet = recipeStory('PatternApplet')

/** The board as real checkboxes. Check some, set the interval, and watch them change. */
export const CheckboxApplet = recipeStory('CheckboxApplet')

/**
 * Births are green, deaths blue and survivors white. Press Go: at generation 6 only the Cheshire cat's
 * grin is left.
 */
export const ColourHistoryApplet = recipeStory('ColourHistoryApplet')
