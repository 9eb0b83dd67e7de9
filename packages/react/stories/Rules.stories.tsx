import type { Meta, StoryObj } from '@storybook/react-vite'
import {
  DebugToggle,
  Inspector,
  LifeBoard,
  NeighbourCounts,
  PlayButton,
  Readout,
  ResetButton,
  RuleInput,
  StepButton,
  Toolbar,
  type BoardOptions,
} from 'lifeboard'
import { Stage } from './Stage'
import { withControls } from './withControls'

/**
 * Life is played on a grid of square cells, each alive or dead. A cell's **neighbours** are the eight
 * cells that touch it, corners included. In each **generation**, all cells change at once:
 *
 * | A cell that is | with this many live neighbours | will | by |
 * | --- | --- | --- | --- |
 * | alive | 0 or 1 | die | loneliness |
 * | alive | 2 or 3 | live on | survival |
 * | alive | 4 to 8 | die | overcrowding |
 * | dead | exactly 3 | come alive | birth |
 *
 * That is the whole game, which John Conway devised in 1970. Nobody takes turns: you choose the first
 * generation, and the rules do the rest.
 *
 * On these boards, each cell shows its number of live neighbours. A ring marks a cell that is about to be
 * born, and a cross one that is about to die. Watch the middle cell and press Step, or click cells and see
 * the numbers change. To have a cell's fate in words, press Debug and click it.
 */
const meta = {
  title: 'The rules',
  render: (options) => (
    <Stage options={options}>
      <Toolbar>
        <PlayButton />
        <StepButton />
        <ResetButton />
        <DebugToggle />
        <Readout />
      </Toolbar>
      <LifeBoard style={{ height: 360, marginBottom: 8 }}>
        <NeighbourCounts />
      </LifeBoard>
      <Inspector style={{ minHeight: '1.4em' }} />
    </Stage>
  ),
  args: { defaultView: { x: -2, y: -2, width: 7, height: 7 }, defaultSpeed: 1 },
  parameters: { controls: { disable: true } },
} satisfies Meta<BoardOptions>
export default meta

type Story = StoryObj<BoardOptions>

/** The middle cell has one neighbour, and dies. So does that neighbour. */
export const Loneliness: Story = { args: { pattern: 'o$bo!' } }

/** The middle cell has two neighbours, and lives on. The ends have only one each. */
export const Survival: Story = { args: { pattern: 'o$bo$2bo!' } }

/** The middle cell has four neighbours, and dies. */
export const Overcrowding: Story = { args: { pattern: 'obo$bo$obo!' } }

/** The empty middle cell has exactly three neighbours, and comes alive. */
export const Birth: Story = { args: { pattern: 'obo2$bo!' } }

/**
 * Life's rule is written **B3/S23**: birth with 3 neighbours, and survival with 2 or 3. Other numbers
 * make other worlds. This is Maze, B3/S12345. Pick another, or type your own.
 */
export const OtherRules: Story = {
  args: {
    defaultRule: 'B3/S12345',
    soup: { density: 0.06, seed: 1 },
    topology: 'torus',
    columns: 120,
    rows: 60,
    defaultView: undefined,
    defaultSpeed: 15,
    defaultRunning: true,
  },
  render: (options) => withControls(options, <RuleInput />),
}
