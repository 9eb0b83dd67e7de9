import type { Meta, StoryObj } from '@storybook/react-vite'
import { DebugToggle, Inspector, Legend, StatePicker, type BoardOptions } from 'lifeboard'
import { rulePresets } from 'lifeboard/catalog'
import { withControls } from './withControls'

/**
 * A board runs far more than Life. Give it a pattern or a rule from any of these families, and it
 * fetches what that takes: a page that runs only Life never does. Each board here can be drawn on, in
 * any state, and Debug explains any cell.
 *
 * The patterns are `rulePresets`, from `lifeboard/catalog`.
 */
const meta = {
  title: 'Other rules',
  render: (options) =>
    withControls(
      options,
      <>
        <DebugToggle />
        <StatePicker />
        <Legend />
        <Inspector />
      </>,
    ),
  parameters: { controls: { disable: true } },
} satisfies Meta<BoardOptions>
export default meta

type Story = StoryObj<BoardOptions>

function preset(id: string, options?: BoardOptions): Story {
  const found = rulePresets.find((each) => each.id === id)
  if (!found) throw new Error(`There is no preset "${id}".`)
  const { description, rle, speed, view } = found
  return {
    args: {
      defaultRunning: !view,
      defaultSpeed: speed,
      defaultView: view,
      ...options,
      pattern: rle,
    },
    decorators: (Story) => (
      <>
        <p>{description}</p>
        <Story />
      </>
    ),
  }
}

/** A **rule table** lists what each state becomes, by its neighbours. Brian Silverman's WireWorld is built in. */
export const WireWorld = { ...preset('wireworld', { cellSize: 16 }), name: 'WireWorld' }

/** So is Chris Langton's ant, whose heading is part of its cell's state. Press Go. */
export const LangtonsAnt = { ...preset('langtons-ant'), name: "Langton's ant" }

/** Immigration is Life in two colours. A newborn cell takes the colour of most of its parents. */
export const Immigration = preset('immigration')

/** QuadLife has four. Three parents of different colours have a child of the fourth. */
export const QuadLife = { ...preset('quadlife'), name: 'QuadLife' }

/** Any other table is the text of a Golly `.rule` file. In this one, fire spreads through trees: pick fire, and click one. */
export const YourOwnTable: Story = {
  args: {
    ruleFiles: [
      `@RULE Wildfire
@TABLE
n_states:4
neighborhood:vonNeumann
symmetries:permute
var a={0,1,2,3}
var b={0,1,2,3}
var c={0,1,2,3}
var d={0,1,2,3}
1,2,a,b,c,2
2,a,b,c,d,3
@NAMES
0 bare
1 tree
2 fire
3 ash
@COLORS
1 22 163 74
2 249 115 22
3 120 113 108`,
    ],
    defaultRule: 'Wildfire',
    topology: 'bounded',
    columns: 90,
    rows: 45,
    soup: { density: 0.62, seed: 1 },
    defaultRunning: true,
  },
}

/** **Larger than Life** counts neighbours up to 500 cells away. Kellie Evans found Bosco's rule. */
export const LargerThanLife = { ...preset('bosco'), name: 'Larger than Life' }

/** With `marks`, **History** and **Super** rules keep their further states. Without it, they run as the plain rule. */
export const LifeHistory = { ...preset('life-history'), name: 'LifeHistory' }

/** Under **Generations**, a cell that dies fades through further states before it can be born again. */
export const Generations = { ...preset('brians-brain'), name: 'Generations' }

/** With **B0**, a cell is born from nothing. Nothing strobes on the board. Press Go. */
export const B0 = { ...preset('starburst'), name: 'B0' }

/** The even **Wolfram** rules run, from W0 to W254. Press Go. */
export const Wolfram = { ...preset('rule-30'), name: 'Wolfram' }

/** A rule that ends in **H** is drawn on hexagons. Coordinates stay square: each row lies half a cell left of the last. */
export const Hexagons = { ...preset('hexagonal-life', { cellSize: 18 }), name: 'Hexagons' }

/** Norman Packard's model of a growing crystal. Press Go. */
export const Snowflake = preset('snowflake')

/** Letters make a hexagonal rule **isotropic**. */
export const IsotropicHexagons = { ...preset('hexagonal-glider'), name: 'Isotropic hexagons' }

/** A rule that ends in **L** is drawn on triangles. A cell points down if x + y is even, and a moved pattern keeps to that. */
export const Triangles = preset('triangular-life')

/** With a bar between them, two rules **alternate**. Press Go. */
export const Alternating = preset('woven-crystal')

/** A **Margolus** rule lists what each block of 2×2 cells becomes. Critters is by Tommaso Toffoli and Norman Margolus. */
export const Margolus = preset('critters')

/** A size of 0 in a rule's suffix makes a **tube**, which is endless one way. This one's top and bottom are joined. */
export const Tube: Story = {
  args: {
    pattern: 'x = 3, y = 3, rule = B3/S23:T0,16\nbo$2bo$3o!',
    following: true,
    defaultRunning: true,
  },
}
