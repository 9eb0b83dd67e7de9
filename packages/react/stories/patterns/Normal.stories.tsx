import type { Meta } from '@storybook/react-vite'
import { patternStory } from './patternStory'

/**
 * Everything in Life is made of single cells, and one alone is the simplest pattern there is. It has
 * no neighbours, so it dies of loneliness in one step. Two fare no better: it takes three to make
 * anything last.
 *
 * Press Step to see it go. Or first click two more cells beside it, in a row or round a corner, and
 * see what becomes of them.
 */
const meta = { title: 'Patterns/Normal' } satisfies Meta
export default meta

export const SingleCell = patternStory('single-cell', { defaultRunning: false })
