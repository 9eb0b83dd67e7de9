import type { Meta } from '@storybook/react-vite'
import { patternStory } from './patternStory'

/**
 * An **oscillator** goes through a cycle of shapes, and comes back to the first in the same place. The
 * length of the cycle is its **period**. The cells that change are the rotor, and those that stay alive
 * throughout, often to hold the rotor in, are the stator.
 *
 * Each board finds the period for itself, and says so underneath. Press Stop, and then Step, to
 * see one phase at a time.
 */
const meta = { title: 'Patterns/Periodic' } satisfies Meta
export default meta

/** Short cycles run slowly, so that they don't flicker. */
const slow = { defaultSpeed: 3 }

export const Blinker = patternStory('blinker', slow)
export const Toad = patternStory('toad', slow)
export const Beacon = patternStory('beacon', slow)
export const Clock = patternStory('clock', slow)
export const Pulsar = patternStory('pulsar', slow)
export const Pinwheel = patternStory('pinwheel', slow)
export const OctagonII = patternStory('octagon-ii', slow)
export const Unix = patternStory('unix', slow)
export const Burloaferimeter = patternStory('burloaferimeter', slow)
export const FigureEight = patternStory('figure-eight')
export const KoksGalaxy = { ...patternStory('koks-galaxy'), name: "Kok's galaxy" }
export const Tumbler = patternStory('tumbler')
export const Pentadecathlon = patternStory('pentadecathlon')
export const QueenBeeShuttle = patternStory('queen-bee-shuttle')
export const TwinBeesShuttle = patternStory('twin-bees-shuttle')
