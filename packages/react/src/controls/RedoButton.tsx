import { forwardRef } from 'react'
import { isLocked } from '../board/core/store/selectors'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { CommandButton, type ButtonProps } from './parts'

/** "Redo". It is disabled while there is nothing to redo. */
export const RedoButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function RedoButton(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const unavailable = useBoardState((state) => isLocked(state) || !state.canRedo)
    return (
      <CommandButton
        label={labels.redo}
        command={board.redo}
        unavailable={unavailable}
        {...props}
        ref={ref}
      />
    )
  },
)
