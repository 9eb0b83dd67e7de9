import {
  forwardRef,
  useEffect,
  useId,
  useImperativeHandle,
  useRef,
  useState,
  type CSSProperties,
  type HTMLAttributes,
} from 'react'
import { createStore, useStore } from 'zustand'
import type { Board } from '../board/board'
import { insidesOf } from '../board/createBoard'
import type { BoardOptions } from '../board/core/options/options'
import { isTooFarToDraw } from '../board/core/store/selectors'
import type { BoardState } from '../board/core/store/state'
import { mayChange } from '../input/locks'
import type { Look } from '../render/renderer'
import { Announcer } from './Announcer'
import { COVER } from './cover'
import { useBoard, useBoardValue } from './hooks'
import { BOARD_LABELS, useLabels } from './labels'
import { mountCanvas, type MountedCanvas } from './mountCanvas'
import { NoticeBox } from './NoticeBox'
import { Placeholder } from './Placeholder'
import { DrawnContext, type Drawn } from './drawn'
import { useRestyle } from './useRestyle'

interface BoardElementProps extends HTMLAttributes<HTMLDivElement> {
  as?: 'div' | 'span'
  interactive?: boolean
  look?: Look
  captureGestures?: boolean
  hideNotices?: boolean
}

/** As a replaced element, it gives way in a flex or grid parent, where a `div` would overflow. */
const SPACER: CSSProperties = {
  display: 'block',
  minWidth: '100%',
  maxWidth: '100%',
  height: 'auto',
}
const LINE_HEIGHT = '1.25em'
const IN_A_SENTENCE: CSSProperties = { display: 'inline-block', verticalAlign: 'middle' }
const NOTICES: CSSProperties = {
  position: 'absolute',
  inset: 'auto 8px 8px',
  maxHeight: 'calc(100% - 16px)',
  margin: 'auto',
  width: 'fit-content',
}

function pointerShape(state: BoardState, board: Board): string {
  const { tool, readOnly, lockView, inspecting, cursor } = state
  if (inspecting) return 'help'
  if (readOnly && insidesOf(board).host.options.onCellClick) return 'pointer'
  if (readOnly || tool === 'pan' || isTooFarToDraw(state)) return lockView ? 'default' : 'grab'
  return cursor && tool !== 'select' && !mayChange(board, cursor) ? 'not-allowed' : 'crosshair'
}

/** The grid, if the options give it a size, which then shapes the element. */
const fixedGrid = (
  { grid, fills }: BoardState,
  { columns, rows }: BoardOptions,
): BoardState['grid'] => (columns && rows && !fills ? grid : null)

/** The elements of `<LifeBoard>`. Stepping never re-renders them. */
export const BoardElement = forwardRef<HTMLDivElement, BoardElementProps>(function BoardElement(
  {
    as: Box = 'div',
    interactive = true,
    look,
    captureGestures,
    hideNotices,
    style,
    children,
    ...props
  },
  ref,
) {
  const board = useBoard()
  const insides = insidesOf(board)
  const latest = useRef({ board, look })
  const labels = useLabels(BOARD_LABELS)
  const helpId = useId()
  const root = useRef<HTMLDivElement>(null)
  const bare = useRestyle(root)
  const canvas = useRef<HTMLCanvasElement>(null)
  const mounted = useRef<MountedCanvas>(undefined)
  const [drawn] = useState(() => createStore<Drawn>(() => ({ inline: Box === 'span' })))
  const isDrawn = useStore(drawn, ({ camera }) => camera !== undefined)
  useImperativeHandle(ref, () => root.current as HTMLDivElement)
  useEffect(() => {
    latest.current = { board, look }
    mounted.current?.setLook(look)
  }, [board, look])
  useEffect(() => {
    if (!root.current || !canvas.current) return
    mounted.current = mountCanvas(root.current, canvas.current, () => latest.current, drawn)
    return mounted.current.unmount
  }, [insides, drawn, Box, bare])
  useEffect(
    () => (interactive && !bare ? mounted.current?.attachInput() : undefined),
    [insides, Box, bare, interactive],
  )

  const running = useBoardValue((state) => state.running)
  const readOnly = useBoardValue((state) => state.readOnly)
  const lockView = useBoardValue((state) => state.lockView)
  const patternName = useBoardValue((state) => state.about.name)
  const cursor = useBoardValue((state) => pointerShape(state, board))
  const grid = useBoardValue((state) => fixedGrid(state, insides.host.options))
  const width = useBoardValue(
    ({ cellSize }) => grid && insides.host.options.cellSize && grid.columns * cellSize,
  )
  const aspectRatio = grid ? `${grid.columns} / ${grid.rows}` : '3 / 2'
  const leftToPage = lockView ? 'manipulation' : 'pan-x pan-y'
  const touchAction = readOnly && !captureGestures ? leftToPage : 'none'
  const inline = Box === 'span'

  // A passive board's image is the canvas, since an image's children are hidden from screen readers.
  const {
    'aria-label': label = patternName ? `${patternName}, ${labels.board}` : labels.board,
    'aria-labelledby': labelledBy,
    'aria-describedby': describedBy = interactive ? helpId : undefined,
    ...rest
  } = props
  const name = {
    'aria-label': label,
    'aria-labelledby': labelledBy,
    'aria-describedby': describedBy,
  }

  // The root has no size or position of its own, because inline styles would beat the host's classes.
  const rootStyle: CSSProperties = {
    contain: 'paint',
    overflow: 'hidden',
    ...(inline && IN_A_SENTENCE),
    ...(width && { width, maxWidth: '100%' }),
    ...style,
  }
  // Without their styles, the spacer and the canvas take no room, which leaves just the placeholder.
  const content = (
    <>
      <svg
        aria-hidden
        display="none"
        style={{
          ...SPACER,
          aspectRatio,
          width: inline ? `calc(${LINE_HEIGHT} * ${aspectRatio})` : '100vw',
        }}
      />
      {!isDrawn && <Placeholder look={look} inlineHeight={inline ? LINE_HEIGHT : undefined} />}
      <canvas
        ref={canvas}
        width={0}
        height={0}
        {...(interactive ? { 'aria-hidden': true } : { role: 'img', ...name })}
        style={{ ...COVER, ...(interactive && { touchAction, cursor }) }}
      />
      {children && (
        <Box style={{ ...COVER, pointerEvents: 'none' }}>
          <Box style={{ display: 'contents', pointerEvents: 'auto' }}>
            <DrawnContext.Provider value={drawn}>{children}</DrawnContext.Provider>
          </Box>
        </Box>
      )}
      {!hideNotices && <NoticeBox style={NOTICES} insideBoard passive={!interactive} />}
      {interactive && (
        <>
          <span id={helpId} hidden>
            {labels.boardHelp}
          </span>
          <Announcer root={root} />
        </>
      )}
    </>
  )
  return (
    <Box
      {...(interactive && { role: 'application', tabIndex: 0, ...name })}
      data-state={running ? 'running' : 'stopped'}
      data-capture-gestures={captureGestures ? '' : undefined}
      {...rest}
      ref={root}
      style={bare ? {} : rootStyle}
    >
      {!bare && content}
    </Box>
  )
})
