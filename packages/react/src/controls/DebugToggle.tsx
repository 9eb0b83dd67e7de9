import { forwardRef } from 'react'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { CommandButton, type ButtonProps } from './parts'

/** "Debug": stops the run, and has a click inspect a cell. `<Inspector>` shows the result. */
export const DebugToggle = forwardRef<HTMLButtonElement, ButtonProps>(
  function DebugToggle(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const inspecting = useBoardState((state) => state.inspecting)
    return (
      <CommandButton
        label={labels.debug}
        command={() => board.setInspecting(!inspecting)}
        pressed={inspecting}
        {...props}
        ref={ref}
      />
    )
  },
)
