import { forwardRef } from 'react'
import { isLocked } from '../board/core/store/selectors'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { CommandButton, type ButtonProps } from './parts'

/** "Clear": stops the run, and empties the board. */
export const ClearButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function ClearButton(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const unavailable = useBoardState(isLocked)
    return (
      <CommandButton
        label={labels.clear}
        command={() => {
          board.pause()
          return board.clear()
        }}
        unavailable={unavailable}
        {...props}
        ref={ref}
      />
    )
  },
)
