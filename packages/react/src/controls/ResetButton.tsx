import { forwardRef } from 'react'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { CommandButton, type ButtonProps } from './parts'

/** "Reset": goes back to the start of the run, and to what was in view then. */
export const ResetButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function ResetButton(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const unavailable = useBoardState(
      (state) => state.inspecting || state.generation <= state.timeline.start,
    )
    return (
      <CommandButton
        label={labels.reset}
        command={() => board.reset({ view: true })}
        unavailable={unavailable}
        {...props}
        ref={ref}
      />
    )
  },
)
