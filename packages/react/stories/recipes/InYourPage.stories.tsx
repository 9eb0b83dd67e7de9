import type { Meta } from '@storybook/react-vite'
import { recipeStory } from './recipeStory'

/** Common ways to put a board in a page. The code under each is all of it. */
const meta = { title: 'Recipes/In your page' } satisfies Meta
export default meta

/**
 * One line. It wakes under the pointer, rests while it is off screen, and is a still picture for people
 * who prefer reduced motion.
 */
export const HeroBackground = recipeStory('HeroBackground')

/** Readers can't change the cells, and a wheel or a finger still scrolls the page. */
export const ArticleFigure = recipeStory('ArticleFigure')

/** A page for each pattern, with a player, and thumbnails to choose by. */
export const PatternWiki = { ...recipeStory('PatternWiki'), name: 'A pattern wiki' }

/** Labels, a tour that follows the scroll, two boards in lockstep, and a puzzle. */
export const GliderGunArticle = {
  ...recipeStory('GliderGunArticle'),
  name: 'How a glider gun works',
}

/** A pattern made from data, which keeps its quiet weeks, with a colour for each cell. */
export const ContributionGraph = recipeStory('ContributionGraph')

/** The built-in controls use the same two hooks as these, which need no stylesheet. */
export const CustomToolbar = recipeStory('CustomToolbar')

/**
 * The parent owns `running` and `rule`. When the board settles, or Enter is pressed on it, it only asks
 * for a change.
 */
export const ControlledBoard = recipeStory('ControlledBoard')

/** CSS variables on any ancestor restyle the board and its controls, here for both light and dark. */
export const Theming = recipeStory('Theming')
