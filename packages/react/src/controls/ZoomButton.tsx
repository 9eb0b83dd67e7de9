import { forwardRef } from 'react'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { zoomStep } from '../input/panTool'
import { CommandButton, type ButtonProps } from './parts'

/** The props of `<ZoomButton>`. */
export interface ZoomButtonProps extends ButtonProps {
  /** Whether it makes the cells larger or smaller. */
  direction: 'in' | 'out'
}

/** "Zoom in" or "Zoom out", about the middle of the view. */
export const ZoomButton = forwardRef<HTMLButtonElement, ZoomButtonProps>(function ZoomButton(
  { direction, ...props },
  ref,
) {
  const board = useBoard()
  const labels = useControlLabels()
  const unavailable = useBoardState((state) => state.lockView)
  return (
    <CommandButton
      label={labels.zoom[direction]}
      command={() => zoomStep(board, direction)}
      unavailable={unavailable}
      {...props}
      ref={ref}
    />
  )
})
