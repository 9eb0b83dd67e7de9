import type { Meta } from '@storybook/react-vite'
import { patternStory } from './patternStory'

/**
 * A **fuse** is a line of cells that would be stable if it had no ends. One end is tied off, and the other
 * is alight: the reaction there eats its way along the line at a steady pace. Some fuses burn clean, and
 * these two leave a row of still lifes behind.
 *
 * Press Go to light one.
 */
const meta = { title: 'Patterns/Fuse', tags: ['smoke'] } satisfies Meta
export default meta

const unlit = { defaultRunning: false, defaultSpeed: 6 }

export const Baker = patternStory('baker', unlit)
export const Harvester = patternStory('harvester', unlit)
