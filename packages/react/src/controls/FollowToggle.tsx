import { forwardRef } from 'react'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { CommandButton, type ButtonProps } from './parts'

/** "Follow": has the camera keep a moving pattern in view. */
export const FollowToggle = forwardRef<HTMLButtonElement, ButtonProps>(
  function FollowToggle(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const following = useBoardState((state) => state.following)
    const unavailable = useBoardState((state) => state.lockView)
    return (
      <CommandButton
        label={labels.follow}
        command={() => board.setFollowing(!following)}
        unavailable={unavailable}
        pressed={following}
        {...props}
        ref={ref}
      />
    )
  },
)
