import type { Meta, StoryObj } from '@storybook/react-vite'
import { expect } from 'storybook/test'
import { entryOf } from '../../stories/entryOf'
import { inTestsOnly } from '../../stories/inTestsOnly'
import { recipeStory } from '../../stories/recipes/recipeStory'
import { STARTING_VALUES } from '../../stories/startingValues'
import {
  CellArrow,
  CellLabel,
  CellLayer,
  CellRegion,
  LifeBoard,
  PlayButton,
  StepButton,
  Toolbar,
} from '../index'

const meta = {
  title: 'LifeBoard',
  component: LifeBoard,
  tags: ['!autodocs', 'smoke'],
  render: (props) => <LifeBoard {...props} />,
  argTypes: {
    ...Object.fromEntries(
      Object.entries(STARTING_VALUES).map(([name, value]) => [
        name,
        { control: typeof value === 'string' ? 'text' : typeof value },
      ]),
    ),
    history: { control: 'boolean' },
  },
} satisfies Meta<typeof LifeBoard>
export default meta

type Story = StoryObj<typeof meta>

/** With no size or topology, the board is the infinite plane. */
export const Basic: Story = {
  args: { pattern: entryOf('gosper-glider-gun').rle, defaultRunning: true },
}

/** A finite topology with no size fills the element, at `cellSize` pixels a cell. */
export const RandomSoup: Story = {
  args: { topology: 'torus', soup: true, cellSize: 5, defaultSpeed: 30, defaultRunning: true },
}

/** `columns` and `rows` fix the size, and the element takes their shape. */
export const FixedSize: Story = {
  args: { pattern: entryOf('pulsar').rle, topology: 'bounded', columns: 35, rows: 19 },
}

/** Children lie over the canvas, and can be controls or use the hooks. */
export const WithControls: Story = {
  args: { pattern: entryOf('r-pentomino').rle },
  render: (props) => (
    <LifeBoard {...props}>
      <Toolbar style={{ padding: 8 }}>
        <PlayButton />
        <StepButton />
      </Toolbar>
    </LifeBoard>
  ),
}

/** `look` gives cells a shape, a trail and a glow. `interactive={false}` makes the board a picture. */
export const WithALook: Story = {
  name: 'With a look',
  args: {
    pattern: entryOf('koks-galaxy').rle,
    topology: 'bounded',
    columns: 35,
    rows: 19,
    look: { shape: 'circle', gap: 0.15, trail: 4, glow: 0.3 },
    interactive: false,
    defaultSpeed: 4,
    defaultRunning: true,
  },
}

/** `<CellLayer>` is an SVG in cell units, which follows the camera and lets clicks through. */
export const Annotated: Story = {
  args: {
    pattern: entryOf('gosper-glider-gun').rle,
    defaultView: { x: -4, y: -6, width: 48, height: 30 },
    defaultRunning: true,
  },
  render: (props) => (
    <LifeBoard {...props}>
      <CellLayer>
        <CellRegion x={-1} y={-1} width={38} height={11} />
        <CellLabel x={18} y={-3}>
          The gun
        </CellLabel>
        <CellArrow from={{ x: 30, y: 12 }} to={{ x: 38, y: 20 }} />
      </CellLayer>
    </LifeBoard>
  ),
}

/** A bad prop goes to `onError`, and shows its message in place. It never crashes the page. */
export const BadRule: Story = {
  args: { pattern: entryOf('glider').rle, rule: 'B9/S23' },
  parameters: { empty: true },
  play: inTestsOnly(async ({ canvas }) => {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('9')
  }),
}

/** `<PatternPreview>` is a still picture as SVG. It needs no board, and renders on the server. */
export const Thumbnails = recipeStory('Thumbnails')
