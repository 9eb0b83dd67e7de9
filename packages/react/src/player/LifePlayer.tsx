import { forwardRef, useEffect, useImperativeHandle, useRef } from 'react'
import type { BoardOptions } from '../board/core/options/options'
import { BoardScope, splitOptions } from '../components/BoardScope'
import { classes } from '../components/classes'
import { useBoard, useBoardState } from '../components/hooks'
import { LifeBoard, type LifeBoardProps } from '../components/LifeBoard'
import { PatternScript } from '../components/PatternScript'
import { useFullScreen } from '../controls/FullScreenButton'
import { PatternInfo } from '../controls/PatternInfo'
import { Progress } from '../controls/Progress'
import { Readout } from '../controls/Readout'
import { StatePicker } from '../controls/StatePicker'
import { useBoardKeys } from '../controls/useBoardKeys'
import { keepFramed } from './keepFramed'
import { PlayerBar } from './PlayerBar'

/** The props of `<LifePlayer>`: those of `<LifeBoard>` but `as`, and one more. */
export interface LifePlayerProps extends Omit<LifeBoardProps, 'as'> {
  /** Lets users draw, and adds Undo and Redo. Without it, the board is read-only. */
  editable?: boolean
}

/** A pattern on the plane is shown large, with room for an oscillator to swell. */
const FRAMING: BoardOptions = {
  cellSize: 20,
  viewPadding: { top: 16, right: 16, bottom: 16, left: 16 },
}

const hasOwnFraming = (options: BoardOptions): boolean =>
  Boolean(options.defaultView ?? options.columns ?? options.rows ?? options.soup) ||
  (options.topology ?? 'infinite') !== 'infinite'

/**
 * A board with its name, its readouts and its controls, as `<video controls>` is to a film. It plays the
 * pattern's script, and needs `lifeboard/styles.css`. Inside a `<LifeProvider>`, it shows that board.
 */
export const LifePlayer = forwardRef<HTMLDivElement, LifePlayerProps>(function LifePlayer(
  { editable, labels, ...props },
  ref,
) {
  const [options, rest] = splitOptions(props)
  const defaults = { readOnly: !editable, ...(!hasOwnFraming(options) && FRAMING) }
  return (
    <BoardScope options={options} defaults={defaults} labels={labels}>
      <PlayerElement {...rest} ref={ref} />
    </BoardScope>
  )
})

type ElementProps = Omit<LifePlayerProps, keyof BoardOptions | 'editable' | 'labels'>

const PlayerElement = forwardRef<HTMLDivElement, ElementProps>(function PlayerElement(
  {
    interactive,
    look,
    captureGestures,
    hideNotices,
    'aria-label': label,
    'aria-labelledby': labelledBy,
    className,
    children,
    ...props
  },
  ref,
) {
  const board = useBoard()
  const readOnly = useBoardState((state) => state.readOnly)
  const root = useRef<HTMLDivElement>(null)
  const isFullScreen = useFullScreen(root)
  useImperativeHandle(ref, () => root.current as HTMLDivElement, [])
  useBoardKeys(root)
  useEffect(() => keepFramed(board), [board])
  return (
    <div {...props} ref={root} className={classes('life-player', className)}>
      <LifeBoard
        className="life-player-board"
        aria-label={label}
        aria-labelledby={labelledBy}
        captureGestures={isFullScreen || captureGestures}
        {...{ interactive, look, hideNotices }}
      >
        <PatternScript />
        {children}
      </LifeBoard>
      <div className="life-player-bar">
        <div className="life-player-caption">
          <PatternInfo comments={false} />
          <Progress />
          <Readout />
          {!readOnly && <StatePicker />}
        </div>
        <PlayerBar player={root} />
      </div>
    </div>
  )
})
