import { forwardRef } from 'react'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { CommandButton, type ButtonProps } from './parts'

/** "Step back": goes back one generation of the run. */
export const StepBackButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function StepBackButton(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const unavailable = useBoardState(
      (state) => state.inspecting || state.generation <= state.timeline.start,
    )
    return (
      <CommandButton
        label={labels.stepBack}
        command={board.stepBack}
        unavailable={unavailable}
        {...props}
        ref={ref}
      />
    )
  },
)
