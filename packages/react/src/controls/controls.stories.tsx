import type { Meta, StoryObj } from '@storybook/react-vite'
import { rulePresets } from 'lifeboard/catalog'
import type { ReactElement } from 'react'
import { entryOf } from '../../stories/entryOf'
import { recipeStory } from '../../stories/recipes/recipeStory'
import { Stage, type Command } from '../../stories/Stage'
import * as Life from '../index'

interface Setting extends Life.BoardOptions {
  commands?: Command[]
}

/**
 * Each control is a separate part, which works anywhere inside a `<LifeProvider>` or a `<LifeBoard>`.
 * It forwards its ref and its other props to its element, and takes its words from the `labels` prop.
 * Import `lifeboard/styles.css` once for the look shown here, or style the `life-*` classes yourself.
 */
const meta = {
  title: 'Controls',
  parameters: { controls: { disable: true } },
} satisfies Meta
export default meta

const story = (controls: ReactElement, { commands, ...options }: Setting = {}): StoryObj => ({
  render: () => (
    <Stage options={{ pattern: entryOf('twin-bees-shuttle').rle, ...options }} commands={commands}>
      <div
        style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8, marginBottom: 8 }}
      >
        {controls}
      </div>
      <Life.LifeBoard
        style={{ height: 240 }}
        hideNotices={controls.type === Life.Notices || undefined}
      />
    </Stage>
  ),
})

const running = { defaultRunning: true }
const stepped: Setting = { commands: [['step', 20]] }
const soup = { pattern: undefined, soup: true, topology: 'torus', ...running } as const
const glider = { pattern: entryOf('glider').rle, defaultSpeed: 20, ...running }

/** Runs the board, and reads "Stop" meanwhile. */
export const PlayButton = story(<Life.PlayButton />)

/** Makes the cells larger or smaller. */
export const ZoomButton = story(
  <>
    <Life.ZoomButton direction="out" />
    <Life.ZoomButton direction="in" />
  </>,
)

/** Fills the screen with an element of yours. */
export const FullScreenButton = recipeStory('OwnPlayer')

/** Does one generation. */
export const StepButton = story(<Life.StepButton />)

/** Goes back one generation. This board has already done 20. */
export const StepBackButton = story(<Life.StepBackButton />, stepped)

/** Goes back to the start of the run. */
export const ResetButton = story(<Life.ResetButton />, running)

/** Empties the board. */
export const ClearButton = story(<Life.ClearButton />)

/** Starts afresh with a random soup. */
export const RandomizeButton = story(<Life.RandomizeButton />, soup)

/** Draw something, and take it back. */
export const UndoButton = story(<Life.UndoButton />)

/** Makes an undone change again. Here, that is a random soup. */
export const RedoButton = story(<Life.RedoButton />, {
  history: true,
  commands: [['randomize'], ['undo']],
})

/** From one generation a second to as fast as possible. */
export const SpeedSlider = story(<Life.SpeedSlider />, running)

/** The speed as milliseconds between generations. */
export const IntervalInput = story(<Life.IntervalInput />, running)

/** Takes 5000, 5e3 or 2^20. */
export const GoToGeneration = story(
  <>
    <Life.GoToGeneration />
    <Life.Readout />
  </>,
)

/** Shows only during a long jump or a large load. Jump to 1e9 to see it. */
export const Progress = story(
  <>
    <Life.GoToGeneration />
    <Life.Progress />
  </>,
  { pattern: entryOf('puffer-train').rle, algorithm: 'direct' },
)

/** Scrubs through the generations of the run. */
export const Timeline = story(<Life.Timeline />, stepped)

/** The generation and the population. */
export const Readout = story(<Life.Readout />, running)

/** Says how the board settled, once it has. */
export const SettleStatus = story(<Life.SettleStatus />, {
  pattern: entryOf('pulsar').rle,
  defaultSpeed: 3,
  ...running,
})

/** Picks what a click on an empty cell places. */
export const PatternPicker = story(<Life.PatternPicker />)

/** What the loaded pattern says of itself. */
export const PatternInfo = story(<Life.PatternInfo />, {
  pattern: '#N Glider\n#O Richard Guy\n#C The smallest spaceship.\nx = 3, y = 3\nbo$2bo$3o!',
})

/** Picks what the pointer does. */
export const ToolButton = story(
  <>
    <Life.ToolButton tool="draw" />
    <Life.ToolButton tool="erase" />
    <Life.ToolButton tool="select" />
    <Life.ToolButton tool="pan" />
    <Life.ToolButton tool="line" />
    <Life.ToolButton tool="box" />
    <Life.ToolButton tool="fill" />
  </>,
)

/** Repeats what is drawn about the centre. Draw on the board to see it. */
export const SymmetrySelect = story(<Life.SymmetrySelect />, {
  pattern: undefined,
  symmetry: 'mirror-both',
})

/** The selection's size and population, or the dx and dy of a line while it is drawn. */
export const Measure = story(
  <>
    <Life.ToolButton tool="select" />
    <Life.ToolButton tool="line" />
    <Life.Measure />
  </>,
  {
    commands: [
      ['setTool', 'select'],
      ['select', { x: 0, y: 0, width: 12, height: 8 }],
    ],
  },
)

/** One action on the selection or the clipboard. */
export const EditButton = story(
  <>
    <Life.EditButton action="copy" />
    <Life.EditButton action="paste" />
    <Life.EditButton action="rotate-right" />
    <Life.EditButton action="advance" />
    <Life.EditButton action="invert" />
    <Life.EditButton action="crop" />
    <Life.EditButton action="flip-horizontal" />
    <Life.EditButton action="delete" />
  </>,
  {
    commands: [
      ['getPattern'],
      ['setTool', 'select'],
      ['select', { x: 8, y: 2, width: 13, height: 13 }],
    ],
  },
)

/** Shows the whole pattern. Here it starts off-centre and far away. */
export const FitButton = story(<Life.FitButton />, {
  defaultView: { x: -20, y: -10, width: 200, height: 80 },
})

/** Has the camera keep a moving pattern in view. */
export const FollowToggle = story(<Life.FollowToggle />, { ...glider, following: true })

/** Black and white, by age, or births and deaths. */
export const ColorModeSelect = story(<Life.ColorModeSelect />, soup)

/** What each colour means in the present mode. */
export const Legend = story(<Life.Legend />, { ...soup, colorMode: 'age' })

/** Picks the state to draw. Under a rule of two states, it renders nothing. */
export const StatePicker = story(<Life.StatePicker />, { pattern: rulePresets[0].rle })

/** A board that fills its element holds fewer cells when they are larger. */
export const CellSizeSelect = story(<Life.CellSizeSelect />, soup)

/** What happens at the edges. `topologies` lists other choices, such as the Klein bottle. */
export const EdgesSelect = story(<Life.EdgesSelect />, { ...glider, topology: 'torus' })

/** Presets, and free text that explains a mistake as it is typed. */
export const RuleInput = story(<Life.RuleInput />, soup)

/** Stops the run, and has a click inspect a cell. */
export const DebugToggle = story(
  <>
    <Life.DebugToggle />
    <Life.Inspector />
  </>,
  running,
)

/** Tells the inspected cell's neighbours and fate. Click another. */
export const Inspector = story(<Life.Inspector />, {
  pattern: entryOf('glider').rle,
  cellSize: 30,
  commands: [
    ['setInspecting', true],
    ['inspect', 1, 1],
  ],
})

/** Tells what the pattern is, or counts the objects in it. */
export const Analysis = story(<Life.Analysis />, { pattern: entryOf('pulsar').rle })

/** The population through the run, with its peak. This R-pentomino has done 1,103 generations. */
export const PopulationChart = story(<Life.PopulationChart />, {
  pattern: entryOf('r-pentomino').rle,
  commands: [['step', 1103]],
})

/** Search for "guns", "p3" or "c/2", and then place a pattern or open it. */
export const PatternLibrary = story(<Life.PatternLibrary />)

/** Toggle a count, or press "Surprise me", while the soup runs. */
export const RuleEditor = story(
  <>
    <Life.RuleEditor />
    <Life.RandomizeButton soup={{ size: 24, symmetry: 'mirror-both' }} />
  </>,
  soup,
)

/** Errors and warnings, in a place of your choice. Give `<LifeBoard>` `hideNotices` to go with it. */
export const Notices = story(<Life.Notices />, {
  commands: [['setRule', 'B9/S23']],
})

/** Lays controls out in a row that wraps. Left and right arrows move between its buttons. */
export const Toolbar = story(
  <Life.Toolbar>
    <Life.PlayButton />
    <Life.StepButton />
    <Life.ClearButton />
    <Life.SpeedSlider />
  </Life.Toolbar>,
)
