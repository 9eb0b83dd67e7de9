import { forwardRef } from 'react'
import { useBoard, useBoardState } from '../hooks'
import { useControlLabels } from './labels'
import { classes, CommandButton, type ControlProps } from './parts'

/** How far a long jump or a large load has come, with "Cancel" for a jump. Otherwise it renders nothing. */
export const Progress = forwardRef<HTMLDivElement, ControlProps>(function Progress(
  { className, ...props },
  ref,
) {
  const board = useBoard()
  const labels = useControlLabels()
  const progress = useBoardState((state) => state.progress)
  if (!progress) return null
  const jumping = progress.task === 'jump'
  return (
    <div
      data-state={progress.task}
      {...props}
      ref={ref}
      className={classes('life-progress', className)}
    >
      <label>
        {jumping ? labels.jumping : labels.loading} <progress value={progress.fraction} />
      </label>
      {jumping && <CommandButton label={labels.cancel} command={board.pause} />}
    </div>
  )
})
