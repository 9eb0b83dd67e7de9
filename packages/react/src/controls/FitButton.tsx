import { forwardRef } from 'react'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { CommandButton, type ButtonProps } from './parts'

/** "Fit": shows the whole of a finite board, or of the pattern. */
export const FitButton = forwardRef<HTMLButtonElement, ButtonProps>(function FitButton(props, ref) {
  const board = useBoard()
  const labels = useControlLabels()
  const unavailable = useBoardState((state) => state.lockView)
  return (
    <CommandButton
      label={labels.fit}
      command={() => board.fit()}
      unavailable={unavailable}
      {...props}
      ref={ref}
    />
  )
})
