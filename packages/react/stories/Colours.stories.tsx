import type { Meta, StoryObj } from '@storybook/react-vite'
import { Legend } from 'lifeboard'
import { Player } from './Player'

/**
 * `colorMode` says what a cell's colour means, and `<Legend>` explains it. Ages, births and deaths
 * compare the frames shown, so they are exact at one generation a frame. Every colour is a CSS
 * variable: see the Theming recipe.
 */
const meta = {
  title: 'Colours',
  render: (options) => (
    <Player topology="torus" soup={{ seed: 1 }} defaultRunning {...options}>
      <Legend />
    </Player>
  ),
  argTypes: {
    colorMode: { control: 'inline-radio', options: ['mono', 'age', 'change'] },
    palette: { control: 'inline-radio', options: ['default', 'colorblind'] },
  },
  parameters: { docs: { canvas: { sourceState: 'none' } } },
} satisfies Meta<typeof Player>
export default meta

type Story = StoryObj<typeof Player>

/** `colorMode="mono"`, the default, uses the page's own two colours, in light or dark. */
export const Mono: Story = { args: { colorMode: 'mono' } }

/** `colorMode="age"` cools a cell's colour as it lives on, so still lifes stand out from the fray. */
export const Age: Story = { args: { colorMode: 'age' } }

/** `colorMode="change"` shows births in green, deaths in blue and survivors in white. */
export const Change: Story = { args: { colorMode: 'change' } }

/** `palette="colorblind"` sets orange against blue, in either coloured mode. */
export const ColourBlind: Story = { args: { colorMode: 'change', palette: 'colorblind' } }
