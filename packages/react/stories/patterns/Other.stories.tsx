import type { Meta } from '@storybook/react-vite'
import { patternStory } from './patternStory'

/**
 * Three patterns that belong to no other chapter. A **gun** stays where it is, like an oscillator, but
 * sends out a spaceship in every period. The Cheshire cat is a joke that takes seven generations to
 * tell, best seen with Step. The last is a seed of only ten cells that never stops growing.
 */
const meta = { title: 'Patterns/Other' } satisfies Meta
export default meta

export const GosperGliderGun = patternStory('gosper-glider-gun', {
  defaultSpeed: 15,
  defaultView: { x: -4, y: -4, width: 60, height: 36 },
})
export const CheshireCat = patternStory('cheshire-cat', {
  defaultRunning: false,
  defaultSpeed: 1,
  stopWhen: 'still',
})
export const TenCellInfiniteGrowth = patternStory('ten-cell-infinite-growth', {
  following: true,
  cellSize: 5,
  defaultSpeed: 120,
})
