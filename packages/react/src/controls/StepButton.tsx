import { forwardRef } from 'react'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { CommandButton, type ButtonProps } from './parts'

/** "Step": does one generation. */
export const StepButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function StepButton(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const unavailable = useBoardState((state) => state.inspecting)
    return (
      <CommandButton
        label={labels.step}
        command={() => board.step()}
        unavailable={unavailable}
        {...props}
        ref={ref}
      />
    )
  },
)
