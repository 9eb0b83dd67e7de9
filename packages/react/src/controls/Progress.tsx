import { forwardRef } from 'react'
import { classes } from '../components/classes'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { CommandButton, type ControlProps } from './parts'

/** How far a long jump, load, edit or analysis has come, with "Cancel". Otherwise it renders nothing. */
export const Progress = forwardRef<HTMLDivElement, ControlProps>(function Progress(
  { className, ...props },
  ref,
) {
  const board = useBoard()
  const labels = useControlLabels()
  const progress = useBoardState((state) => state.progress)
  if (!progress) return null
  const words = { jump: labels.jumping, load: labels.loading, ...labels.tasks }
  return (
    <div
      data-state={progress.task}
      {...props}
      ref={ref}
      className={classes('life-progress', className)}
    >
      <label>
        {words[progress.task]} <progress value={progress.fraction} />
      </label>
      <CommandButton label={labels.cancel} command={board.cancel} />
    </div>
  )
})
