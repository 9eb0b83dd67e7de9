import { forwardRef } from 'react'
import { isLocked } from '../board/core/store/selectors'
import type { RandomizeOptions } from '../board/full/placing/refill'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { CommandButton, type ButtonProps } from './parts'

/** The props of `<RandomizeButton>`: its own, and any `button` prop. */
export interface RandomizeButtonProps extends ButtonProps {
  /** The soup's density, size and symmetry, as `board.randomize` takes them. */
  soup?: RandomizeOptions
}

/** "Randomise": starts afresh with a random soup. */
export const RandomizeButton = forwardRef<HTMLButtonElement, RandomizeButtonProps>(
  function RandomizeButton({ soup, ...props }, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const unavailable = useBoardState(isLocked)
    return (
      <CommandButton
        label={labels.randomize}
        command={() => board.randomize(soup)}
        unavailable={unavailable}
        {...props}
        ref={ref}
      />
    )
  },
)
