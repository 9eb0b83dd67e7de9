import type { Meta } from '@storybook/react-vite'
import { patternStory } from './patternStory'

/**
 * A **puffer** travels like a spaceship, but leaves debris behind it, as a steam engine leaves smoke.
 * Its trail gets longer for ever, which shows that a finite pattern can grow without limit. The period
 * and speed given here are those of the engine at the front.
 *
 * The camera draws back to keep the whole trail in view. Press Reset and Fit to start again.
 */
const meta = { title: 'Patterns/Puffer' } satisfies Meta
export default meta

const followed = { following: true, cellSize: 5, defaultSpeed: 15 }

export const FirstPuffer = patternStory('first-puffer', followed)
export const PufferTrain = patternStory('puffer-train', followed)
export const BlinkerPuffer = patternStory('blinker-puffer', followed)
