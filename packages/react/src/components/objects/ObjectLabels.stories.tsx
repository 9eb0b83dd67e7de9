import type { Meta, StoryObj } from '@storybook/react-vite'
import * as Life from 'lifeboard'
import { entryOf } from '../../../stories/entryOf'
import { Stage } from '../../../stories/Stage'

/**
 * `<ObjectLabels>` is a child of a board. It names what has settled, and tells more of whatever you
 * point at. Take a census, and point at a row to see where its objects are.
 */
const meta = {
  title: 'Object labels',
  render: (options) => (
    <Stage options={options}>
      <Life.Toolbar>
        <Life.PlayButton />
        <Life.StepButton />
        <Life.ResetButton />
      </Life.Toolbar>
      <Life.LifeBoard style={{ height: 420, marginBottom: 8 }}>
        <Life.ObjectLabels />
      </Life.LifeBoard>
      <Life.Analysis />
    </Stage>
  ),
} satisfies Meta<Life.BoardOptions>
export default meta

type Story = StoryObj<Life.BoardOptions>

/** Names appear as a soup cools. */
export const Soup: Story = {
  args: { topology: 'torus', soup: { seed: 1 }, speed: 60, defaultRunning: true },
}

/** Each glider takes its name with it. */
export const Gliders: Story = {
  args: {
    pattern: entryOf('gosper-glider-gun').rle,
    defaultView: { x: -4, y: -4, width: 72, height: 48 },
    defaultRunning: true,
  },
}
