import type { Meta } from '@storybook/react-vite'
import { recipeStory } from './recipeStory'

/** Common ways to put a board in a page. The code under each is all of it. */
const meta = { title: 'Recipes/In your page' } satisfies Meta
export default meta

/**
 * A soup that reseeds itself whenever it settles. It rests while it is off screen, and stays still for
 * people who prefer reduced motion.
 */
export const HeroBackground = recipeStory('HeroBackground')

/** Readers can't change the cells, and a wheel or a finger still scrolls the page. */
export const ArticleFigure = recipeStory('ArticleFigure')

/** The built-in controls use the same two hooks as these, which need no stylesheet. */
export const CustomToolbar = recipeStory('CustomToolbar')

/**
 * The parent owns `running` and `rule`. When the board settles, or Enter is pressed on it, it only asks
 * for a change.
 */
export const ControlledBoard = recipeStory('ControlledBoard')

/** CSS variables on any ancestor restyle the board and its controls, here for both light and dark. */
export const Theming = recipeStory('Theming')
