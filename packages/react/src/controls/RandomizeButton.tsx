import { forwardRef } from 'react'
import { isLocked } from '../board/state'
import { useBoard, useBoardState } from '../hooks'
import { useControlLabels } from './labels'
import { CommandButton, type ButtonProps } from './parts'

/** "Randomise": starts afresh with a random soup. */
export const RandomizeButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function RandomizeButton(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const unavailable = useBoardState(isLocked)
    return (
      <CommandButton
        label={labels.randomize}
        command={() => board.randomize()}
        unavailable={unavailable}
        {...props}
        ref={ref}
      />
    )
  },
)
