import type { Args, Decorator } from '@storybook/react-vite'
import { useArgs, useRef } from 'storybook/preview-api'
import { isBlank, STARTING_VALUES } from '../packages/react/stories/startingValues'

/** Gives a control that has just been set a value that works. Storybook's own 0 is no size or speed. */
export const WithStartingValues: Decorator = (Story, { args }) => {
  const [, updateArgs] = useArgs()
  const previous = useRef<Args>(args)
  const started = Object.entries(STARTING_VALUES).filter(
    ([name]) => previous.current[name] === undefined && isBlank(args[name]),
  )
  if (started.length === 0) previous.current = args
  // Not in an effect, which Storybook holds back until the story's checks have run.
  else queueMicrotask(() => updateArgs(Object.fromEntries(started)))
  return Story({ args: { ...args, ...Object.fromEntries(started) } })
}

/** A board follows these without touching a cell. */
const LIVE = /^(running|speed|generation|colorMode|palette|look|following|readOnly|stopWhen)$/

/**
 * Any other control starts the board again. Otherwise it would keep what each key on the way to a value
 * did to it, such as the cells that 8 columns cut off on the way to 80.
 */
export const Framed: Decorator = (Story, { args }) => {
  const starting = Object.entries(args).filter(([name]) => !LIVE.test(name))
  return (
    <div className="story" key={JSON.stringify(starting)}>
      <Story />
    </div>
  )
}
