import { forwardRef, useImperativeHandle, useRef } from 'react'
import { useBoardValue } from '../components/hooks'
import { NoticeBox } from '../components/NoticeBox'
import { useRestyle } from '../components/useRestyle'
import type { ControlProps } from './parts'

/** The board's error or warnings, with "Dismiss". `<LifeBoard>` has its own, unless `hideNotices` is set. */
export const Notices = forwardRef<HTMLDivElement, ControlProps>(function Notices(props, ref) {
  const box = useRef<HTMLDivElement>(null)
  const bare = useRestyle(box)
  const shown = useBoardValue((state) => !bare && (!!state.error || state.warnings.length > 0))
  useImperativeHandle(shown ? ref : null, () => box.current as HTMLDivElement, [])
  return shown && <NoticeBox {...props} ref={box} insideBoard={false} />
})
