import type { Meta, StoryObj } from '@storybook/react-vite'
import { entryOf } from '../../stories/entryOf'
import { recipeStory } from '../../stories/recipes/recipeStory'
import { LifePlayer } from '../index'

/**
 * `<LifePlayer>` is to a pattern what `<video controls>` is to a film. Give it a pattern's text, in any
 * format, and import `lifeboard/styles.css` once. It takes every prop of `<LifeBoard>`.
 *
 * Every example in these pages is a whole module that you can paste into an app.
 */
const meta = {
  title: 'LifePlayer',
  component: LifePlayer,
  render: (props) => <LifePlayer {...props} />,
  parameters: { controls: { include: ['pattern', 'editable', 'defaultRunning', 'colorMode'] } },
  argTypes: { pattern: { control: 'text' } },
} satisfies Meta<typeof LifePlayer>
export default meta

type Story = StoryObj<typeof meta>

/** The name and the author come from the pattern's own comments. */
export const Basic: Story = {
  tags: ['smoke'],
  args: {
    pattern: `#N Gosper glider gun\n#O Bill Gosper\n${entryOf('gosper-glider-gun').rle}`,
    defaultRunning: true,
  },
}

/** `editable` lets readers draw, and take it back. */
export const Editable: Story = { args: { pattern: entryOf('pulsar').rle, editable: true } }

/** The controls fold to fit, down to 240 pixels. The camera follows a pattern that flies away. */
export const Narrow: Story = {
  args: { pattern: '#N Glider\nbo$2bo$3o!', defaultRunning: true, style: { width: 240 } },
}

/** A LifeViewer script in the comments sets the speed, the camera and the labels. */
export const WithAScript: Story = {
  name: 'With a script',
  args: {
    pattern: `#C [[ AUTOSTART GPS 6 LOOP 60 ZOOM 16 LABEL 5 -6 16 "Period 15" ]]\n${entryOf('pentadecathlon').rle}`,
  },
}

/** The player is made of the public controls, and so can yours be. */
export const YourOwn = recipeStory('OwnPlayer')
