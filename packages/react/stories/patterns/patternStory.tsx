import type { ArgTypes, StoryObj } from '@storybook/react-vite'
import { LifePlayer, PatternPreview, type BoardOptions, type Rect } from 'lifeboard'
import type { CatalogEntry } from 'lifeboard/catalog'
import { createUniverse } from 'lifeboard/engine'
import type { ReactElement } from 'react'
import { entryOf } from '../entryOf'
import { factsOf } from './facts'

const MARGIN = 3

/** Everywhere that a pattern goes in its period or its life, and a margin. */
function reachOf({ rle, period, lifespan }: CatalogEntry): Rect {
  const universe = createUniverse({ pattern: rle })
  const seen: Rect[] = []
  for (; universe.generation <= (period ?? lifespan ?? 0); universe.step())
    if (universe.bounds) seen.push(universe.bounds)
  universe.dispose()
  const x = Math.min(...seen.map((each) => each.x)) - MARGIN
  const y = Math.min(...seen.map((each) => each.y)) - MARGIN
  const right = Math.max(...seen.map((each) => each.x + each.width)) + MARGIN
  const bottom = Math.max(...seen.map((each) => each.y + each.height)) + MARGIN
  return { x, y, width: right - x, height: bottom - y }
}

const onPlane = { arg: 'topology', eq: 'infinite' }
const onGrid = { arg: 'topology', neq: 'infinite' }

const CONTROLS: Partial<ArgTypes<BoardOptions>> = {
  defaultRunning: { control: 'boolean' },
  defaultSpeed: { control: { type: 'number', min: 1 } },
  defaultRule: { control: 'text' },
  colorMode: { control: 'inline-radio', options: ['mono', 'age', 'change'] },
  topology: { control: 'inline-radio', options: ['infinite', 'torus', 'bounded'] },
  columns: { control: { type: 'number', min: 1 }, if: onGrid },
  rows: { control: { type: 'number', min: 1 }, if: onGrid },
  defaultView: { control: 'object', if: onPlane },
  following: { control: 'boolean' },
  stopWhen: { control: 'inline-radio', options: ['never', 'still', 'periodic'] },
  pattern: { control: 'text' },
}

const Facts = ({ entry }: { entry: CatalogEntry }): ReactElement => (
  <div className="facts sb-unstyled">
    <PatternPreview pattern={entry.rle} />
    <div>
      <p>{entry.description}</p>
      <dl>
        {factsOf(entry).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  </div>
)

/**
 * A built-in pattern with its facts, in a player. Unless the options frame it, the board
 * shows all that the pattern reaches.
 */
export function patternStory(id: string, framing: BoardOptions = {}): StoryObj<BoardOptions> {
  const entry = entryOf(id)
  const framed = framing.defaultView || framing.following || framing.topology
  return {
    name: entry.name,
    argTypes: CONTROLS,
    args: {
      topology: 'infinite',
      defaultRunning: true,
      ...(!framed && { defaultView: reachOf(entry) }),
      ...framing,
      pattern: entry.rle,
    },
    decorators: (Story) => (
      <>
        <Facts entry={entry} />
        <Story />
      </>
    ),
    render: (options) => <LifePlayer {...options} editable />,
  }
}
