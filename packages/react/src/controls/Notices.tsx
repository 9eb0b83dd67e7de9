import { forwardRef } from 'react'
import { NoticeBox } from '../components/NoticeBox'
import type { ControlProps } from './parts'

/** The board's error or warnings, with "Dismiss". `<LifeBoard>` has its own, unless `hideNotices` is set. */
export const Notices = forwardRef<HTMLDivElement, ControlProps>(function Notices(props, ref) {
  return <NoticeBox {...props} ref={ref} insideBoard={false} />
})
