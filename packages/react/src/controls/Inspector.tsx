import { forwardRef } from 'react'
import { classes } from '../components/classes'
import { useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import type { ControlProps } from './parts'

/** The props of `<Inspector>`. */
interface InspectorProps extends ControlProps {
  /** Names the cell as `<LifeCheckboxGrid>` does: by row and column, counted from 1. */
  checkboxes?: boolean
}

/** While "Debug" is on, tells the clicked cell's position, state, live neighbours and fate. */
export const Inspector = forwardRef<HTMLDivElement, InspectorProps>(function Inspector(
  { checkboxes, className, ...props },
  ref,
) {
  const labels = useControlLabels()
  const { inspecting, fate, words } = useBoardState((state) => {
    const { inspecting, inspection } = state
    const box =
      checkboxes && inspection ? labels.checkbox(inspection.y + 1, inspection.x + 1) : undefined
    const words = inspection && labels.inspection(inspection, box, state)
    return { inspecting, fate: inspection?.fate, words }
  })
  return (
    <div
      role="status"
      data-state={fate ?? (inspecting ? 'waiting' : 'off')}
      {...props}
      ref={ref}
      className={classes('life-inspector', className)}
    >
      {words ?? (inspecting && labels.inspectionHint)}
    </div>
  )
})
