import { forwardRef } from 'react'
import { classes } from '../components/classes'
import { useBoardState } from '../components/hooks'
import { useLabels } from '../components/labels'
import { NEWS_LABELS } from '../components/news'
import type { ControlProps } from './parts'

/** Says how the board settled: died out, still, or repeating. It is empty until then. */
export const SettleStatus = forwardRef<HTMLDivElement, ControlProps>(function SettleStatus(
  { className, ...props },
  ref,
) {
  const labels = useLabels(NEWS_LABELS)
  const settled = useBoardState((state) => state.settled)
  return (
    <div
      data-state={settled?.kind ?? 'unsettled'}
      {...props}
      ref={ref}
      className={classes('life-status', className)}
    >
      {settled && labels.settled(settled)}
    </div>
  )
})
