import { forwardRef, useMemo } from 'react'
import { classes } from '../components/classes'
import { useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { withoutScript } from '../script/sections'
import type { ControlProps } from './parts'

/** The props of `<PatternInfo>`. */
export interface PatternInfoProps extends ControlProps {
  /** `false` leaves the comments out. */
  comments?: boolean
}

/** The loaded pattern's name, author and comments, as text and without its script. Without any, it renders nothing. */
export const PatternInfo = forwardRef<HTMLDivElement, PatternInfoProps>(function PatternInfo(
  { comments: showsComments = true, className, ...props },
  ref,
) {
  const labels = useControlLabels()
  const { name, author, comments: written } = useBoardState((state) => state.about)
  const comments = useMemo(
    () => (showsComments ? withoutScript(written) : []),
    [showsComments, written],
  )
  if (!name && !author && comments.length === 0) return null
  return (
    <div {...props} ref={ref} className={classes('life-info', className)}>
      {name && <strong>{name}</strong>}
      {author && <p>{labels.author(author)}</p>}
      {comments.length > 0 && <p className="life-comments">{comments.join('\n')}</p>}
    </div>
  )
})
