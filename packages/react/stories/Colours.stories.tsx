import type { Meta, StoryObj } from '@storybook/react-vite'
import { Legend, type BoardOptions } from 'lifeboard'
import { withControls } from './withControls'

/**
 * `colorMode` says what a cell's colour means, and `<Legend>` explains it. Every colour is a CSS
 * variable: see the Theming recipe.
 */
const meta = {
  title: 'Colours',
  render: (options) =>
    withControls(
      { topology: 'torus', soup: { seed: 1 }, defaultRunning: true, ...options },
      <Legend />,
    ),
  argTypes: {
    colorMode: { control: 'inline-radio', options: ['mono', 'age', 'change'] },
    palette: { control: 'inline-radio', options: ['default', 'colorblind'] },
  },
} satisfies Meta<BoardOptions>
export default meta

type Story = StoryObj<BoardOptions>

/** `colorMode="mono"`, the default, uses the page's own two colours, in light or dark. */
export const Mono: Story = { args: { colorMode: 'mono' } }

/** `colorMode="age"` cools a cell's colour as it lives on, so still lifes stand out from the fray. */
export const Age: Story = { args: { colorMode: 'age' } }

/** `colorMode="change"` shows births in green, deaths in blue and survivors in white. */
export const Change: Story = { args: { colorMode: 'change' } }

/** `palette="colorblind"` sets orange against blue, in either coloured mode. */
export const ColourBlind: Story = { args: { colorMode: 'change', palette: 'colorblind' } }
