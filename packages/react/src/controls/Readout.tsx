import { forwardRef, useSyncExternalStore } from 'react'
import { classes } from '../components/classes'
import { useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import type { ControlProps } from './parts'

const neverChanges = () => (): void => {}

/** The generation and the population. It is no live region, so screen readers stay quiet during a run. */
export const Readout = forwardRef<HTMLDivElement, ControlProps>(function Readout(
  { className, ...props },
  ref,
) {
  const labels = useControlLabels()
  const { generation, population } = useBoardState(({ generation, population }) => ({
    generation,
    population,
  }))
  // A random pattern has another population on the server, so that number is made anew once hydrated.
  const side = useSyncExternalStore(
    neverChanges,
    () => 'browser',
    () => 'server',
  )
  return (
    <div {...props} ref={ref} className={classes('life-readout', className)}>
      <span>
        {labels.generation} <b>{labels.count(generation)}</b>
      </span>{' '}
      <span>
        {labels.population}{' '}
        <b key={side} suppressHydrationWarning>
          {labels.count(population)}
        </b>
      </span>
    </div>
  )
})
