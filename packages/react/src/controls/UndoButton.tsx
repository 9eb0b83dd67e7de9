import { forwardRef } from 'react'
import { isLocked } from '../board/core/store/selectors'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { CommandButton, type ButtonProps } from './parts'

/** "Undo". It is disabled while there is nothing to undo. */
export const UndoButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function UndoButton(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const unavailable = useBoardState((state) => isLocked(state) || !state.canUndo)
    return (
      <CommandButton
        label={labels.undo}
        command={board.undo}
        unavailable={unavailable}
        {...props}
        ref={ref}
      />
    )
  },
)
