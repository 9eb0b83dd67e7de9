import type { StoryObj } from '@storybook/react-vite'
import { FitButton, PatternPreview, SpeedSlider, type BoardOptions, type Rect } from 'lifeboard'
import type { CatalogEntry } from 'lifeboard/catalog'
import { createUniverse } from 'lifeboard/engine'
import { entryOf } from '../entryOf'
import { Player } from '../Player'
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

/** Code that shows the pattern as the story does, without its controls. */
function sourceOf(options: BoardOptions): string {
  const props = Object.entries(options)
    .filter(([, value]) => value !== false)
    .map(([name, value]) => {
      const json = JSON.stringify(value)
      return value === true ? name : `${name}=${typeof value === 'string' ? json : `{${json}}`}`
    })
  return `<LifeBoard\n  ${props.join('\n  ')}\n/>`
}

/**
 * A catalogue pattern with its facts, on a board of its own. Unless the options frame it, the board
 * shows all that the pattern reaches.
 */
export function patternStory(id: string, framing: BoardOptions = {}): StoryObj {
  const entry = entryOf(id)
  const framed = framing.defaultView || framing.following || framing.topology
  const options = {
    pattern: entry.rle,
    defaultRunning: true,
    ...(!framed && { defaultView: reachOf(entry) }),
    ...framing,
  }
  return {
    name: entry.name,
    parameters: {
      pattern: entry,
      controls: { disable: true },
      docs: { source: { code: sourceOf(options), language: 'tsx' } },
    },
    render: () => (
      <>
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
        <Player {...options}>
          <FitButton />
          <SpeedSlider />
        </Player>
      </>
    ),
  }
}
