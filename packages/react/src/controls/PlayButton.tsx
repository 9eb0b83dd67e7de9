import { forwardRef } from 'react'
import { isBusy } from '../board/core/store/selectors'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { CommandButton, type ButtonProps } from './parts'

/** "Go", which reads "Stop" during a run or a long jump. */
export const PlayButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function PlayButton(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const busy = useBoardState(isBusy)
    const inspecting = useBoardState((state) => state.inspecting)
    return (
      <CommandButton
        label={busy ? labels.stop : labels.play}
        command={busy ? board.pause : board.play}
        unavailable={inspecting && !busy}
        data-state={busy ? 'running' : 'stopped'}
        {...props}
        ref={ref}
      />
    )
  },
)
