import { forwardRef } from 'react'
import { classes } from '../components/classes'
import { useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/controlLabels'
import type { ControlProps } from './parts'

/** While "Debug" is on, tells the clicked cell's position, state, live neighbours and fate. */
export const Inspector = forwardRef<HTMLDivElement, ControlProps>(function Inspector(
  { className, ...props },
  ref,
) {
  const labels = useControlLabels()
  const { inspecting, inspection } = useBoardState(({ inspecting, inspection }) => ({
    inspecting,
    inspection,
  }))
  return (
    <div
      role="status"
      data-state={inspection?.fate ?? (inspecting ? 'waiting' : 'off')}
      {...props}
      ref={ref}
      className={classes('life-inspector', className)}
    >
      {inspection ? labels.inspection(inspection) : inspecting && labels.inspectionHint}
    </div>
  )
})
