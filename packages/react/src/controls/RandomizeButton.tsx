import { forwardRef } from 'react'
import { isLocked } from '../board/core/store/selectors'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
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
