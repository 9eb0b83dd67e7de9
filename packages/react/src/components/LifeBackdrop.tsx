import type { LifeError } from '@engine/errors'
import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useRef,
  type CSSProperties,
  type HTMLAttributes,
} from 'react'
import type { BackdropOptions } from '../backdrop/settings'
import { COVER } from './cover'
import { mountBackdrop, type MountedBackdrop } from './mountBackdrop'
import { useRestyle } from './useRestyle'

/** The props of `<LifeBackdrop>`: its options, and any `span` prop but children. */
export interface LifeBackdropProps
  extends BackdropOptions, Omit<HTMLAttributes<HTMLSpanElement>, 'onError' | 'children'> {}

const BEHIND: CSSProperties = {
  ...COVER,
  zIndex: -1,
  pointerEvents: 'none',
  overflow: 'hidden',
  borderRadius: 'inherit',
  background: 'var(--life-background, transparent)',
}

/**
 * A living background for its positioned parent. It lies behind the parent's content, dims behind
 * its text, wakes under the pointer, and never dies out. It is decoration, with no board or hooks.
 */
export const LifeBackdrop = forwardRef<HTMLSpanElement, LifeBackdropProps>(function LifeBackdrop(
  { text, pattern, look, cellSize, speed, rule, running, onError = console.error, style, ...props },
  ref,
) {
  const root = useRef<HTMLSpanElement>(null)
  const bare = useRestyle(root)
  const canvas = useRef<HTMLCanvasElement>(null)
  const mounted = useRef<MountedBackdrop>(undefined)
  const reported = useRef<string[]>([])
  useImperativeHandle(ref, () => root.current as HTMLSpanElement, [])
  useEffect(() => {
    mounted.current = canvas.current ? mountBackdrop(canvas.current) : undefined
    return mounted.current?.unmount
  }, [bare])
  useEffect(() => {
    // Every render would find the same fault again.
    const reportOnce = (error: LifeError): void => {
      if (reported.current.includes(error.message)) return
      reported.current.push(error.message)
      onError(error)
    }
    mounted.current?.update({
      text,
      pattern,
      look,
      cellSize,
      speed,
      rule,
      running,
      onError: reportOnce,
    })
  })
  return (
    <span aria-hidden {...props} ref={root} style={bare ? {} : { ...BEHIND, ...style }}>
      {!bare && <canvas ref={canvas} width={0} height={0} style={COVER} />}
    </span>
  )
})
