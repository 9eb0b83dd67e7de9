import { useEffect, useRef, type ReactElement } from 'react'
import { prefersStillness } from '../board/core/camera/stillness'
import { valueOf } from '../board/core/options/table'
import { useBoard, useBoardState } from '../components/hooks'
import { LifePlayer } from '../player/LifePlayer'
import type { LifePlayerAttributes } from './attributes'
import type { ViewProps } from './define'
import { useSource } from './useSource'

/** What `<life-player>` shows. */
export function Player({ attributes, content }: ViewProps<LifePlayerAttributes>): ReactElement {
  const { src, autoplay, speed, ...options } = attributes
  const { pattern, failure } = useSource(src, content)
  if (failure) return <p role="alert">{failure}</p>
  return (
    <LifePlayer {...options} pattern={pattern} defaultRunning={autoplay} defaultSpeed={speed}>
      <FollowRun autoplay={autoplay} speed={speed} />
      <LogWarnings />
    </LifePlayer>
  )
}

/** A read-only player shows its reader no warnings, and the page's author has no other way to hear of them. */
function LogWarnings(): null {
  const text = useBoardState((state) => state.warnings.join(' '))
  useEffect(() => {
    if (text) console.warn(text)
  }, [text])
  return null
}

/** The user can change these two as well, so a new value is a command, and holds the board to nothing. */
function FollowRun({ autoplay, speed }: LifePlayerAttributes): null {
  const board = useBoard()
  const last = useRef({ autoplay, speed })
  useEffect(() => {
    const before = last.current
    last.current = { autoplay, speed }
    if (before.autoplay && !autoplay) board.pause()
    if (!before.autoplay && autoplay && !prefersStillness()) board.play()
    try {
      if (speed !== before.speed) board.setSpeed(valueOf({ speed }, 'speed'))
    } catch (error) {
      board.report(error)
    }
  }, [board, autoplay, speed])
  return null
}
