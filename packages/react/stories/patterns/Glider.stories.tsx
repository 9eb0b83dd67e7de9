import type { Meta } from '@storybook/react-vite'
import { patternStory } from './patternStory'

/**
 * A **spaceship** repeats like an oscillator, but comes back in a different place, and so it travels.
 * The glider is the smallest and best known, and lends this chapter its name.
 *
 * No signal can cross more than one cell a generation, so that is called the speed of light, **c**. The
 * glider moves one cell diagonally in four generations, which is c/4. These boards wrap round at the
 * edges, so a ship that leaves on one side comes back on the other.
 */
const meta = { title: 'Patterns/Glider' } satisfies Meta
export default meta

const torus = { topology: 'torus', columns: 64, rows: 32, defaultSpeed: 15 } as const

export const Glider = patternStory('glider', torus)
export const LightweightSpaceship = patternStory('lwss', torus)
export const MiddleweightSpaceship = patternStory('mwss', torus)
export const HeavyweightSpaceship = patternStory('hwss', torus)
export const Dart = patternStory('dart', torus)
export const Spider = patternStory('spider', torus)
export const CanadaGoose = patternStory('canada-goose', torus)
export const Weekender = patternStory('weekender', torus)
export const Loafer = patternStory('loafer', torus)
export const Copperhead = patternStory('copperhead', torus)
