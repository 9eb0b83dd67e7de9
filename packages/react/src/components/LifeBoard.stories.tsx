import type { Meta, StoryObj } from '@storybook/react-vite'
import { catalog } from 'lifeboard/catalog'
import { expect } from 'storybook/test'
import { entryOf } from '../../stories/entryOf'
import { LifeBoard, PatternPreview, PlayButton, StepButton, Toolbar } from '../index'

const meta = {
  title: 'LifeBoard',
  component: LifeBoard,
  tags: ['!autodocs'],
  argTypes: { pattern: { control: 'text' } },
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

/** A bad prop goes to `onError`, and shows its message in place. It never crashes the page. */
export const BadRule: Story = {
  args: { pattern: entryOf('glider').rle, rule: 'B9/S23' },
  parameters: { empty: true },
  async play({ canvas }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('9')
  },
}

/** `<PatternPreview>` is a still picture as SVG. It needs no board, and renders on the server. */
export const Thumbnails: Story = {
  render: () => (
    <div className="gallery sb-unstyled">
      {catalog
        .filter(({ category }) => category === 'glider')
        .map(({ id, name, rle }) => (
          <figure key={id}>
            <PatternPreview pattern={rle} />
            <figcaption>{name}</figcaption>
          </figure>
        ))}
    </div>
  ),
  parameters: { docs: { source: { type: 'code' } } },
}
