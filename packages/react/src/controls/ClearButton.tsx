import { forwardRef } from 'react'
import { isLocked } from '../board/state'
import { useBoard, useBoardState } from '../hooks'
import { useControlLabels } from './labels'
import { CommandButton, type ButtonProps } from './parts'

/** "Clear": empties the board. */
export const ClearButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function ClearButton(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const unavailable = useBoardState(isLocked)
    return (
      <CommandButton
        label={labels.clear}
        command={() => board.clear()}
        unavailable={unavailable}
        {...props}
        ref={ref}
      />
    )
  },
)
