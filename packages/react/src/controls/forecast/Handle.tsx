import { project, slantOf } from '@engine/pictures'
import { containsCell, type Point } from '@engine/topology'
import {
  useEffect,
  useRef,
  useState,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
} from 'react'
import { useStore } from 'zustand'
import { cellUnder, visibleRect } from '../../board/core/camera/camera'
import { ontoBoard } from '../../board/core/document/regions'
import { brushCorner, gridOf } from '../../board/core/store/selectors'
import { insidesOf } from '../../board/createBoard'
import { useDrawn } from '../../components/drawn'
import { FORECAST_LABELS } from '../../components/forecastLabels'
import { useBoard, useBoardValue } from '../../components/hooks'
import { useLabels } from '../../components/labels'
import { activate, announceClick } from '../../input/gesture'
import { cellRect } from '../../render/pen'
import { turnedOffset } from '../../render/script/turnedPixel'

/** In pixels: the most of a brush that the handle keeps clear of, and how far its middle is from that. */
const [CLEARED, GAP] = [120, 46]
/** In pixels from the top of the view: with its middle any higher, the handle would cover the line. */
const HEADROOM = 70
const DOUBLE_TAP = { ms: 500, pixels: 24 }

/** The button goes once it is tapped, which leaves the board under the second half of a double tap. */
function ignoreSecondTap({ clientX, clientY }: MouseEvent): void {
  addEventListener(
    'pointerdown',
    (next) => {
      const distance = Math.hypot(next.clientX - clientX, next.clientY - clientY)
      if (distance < DOUBLE_TAP.pixels) next.stopPropagation()
    },
    { capture: true, signal: AbortSignal.timeout(DOUBLE_TAP.ms) },
  )
}

/** Chromium takes a quick drag for a fling, even where nothing scrolls, and then swallows the next tap. */
const preventFlings = (grip: Element | null): void =>
  grip?.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false })

/** A finger cannot hover, and hides what it touches. So it drags the brush by this handle, and then places it. */
export function Handle(): ReactNode {
  const board = useBoard()
  const { store, view } = insidesOf(board)
  const labels = useLabels(FORECAST_LABELS)
  const { camera, size, staged } = useStore(useDrawn())
  const cursor = useBoardValue((state) => state.cursor)
  const bounds = useBoardValue((state) => state.brush?.bounds)
  const [aim, setAim] = useState<Point | null>(null)
  const [heldAbove, setHeldAbove] = useState<boolean>()
  /** How far the cursor is from the cell under the finger, while that is down. */
  const reach = useRef<Point>(undefined)
  // The board drops its cursor whenever a finger leaves it, as after a pan.
  useEffect(() => void (aim && !cursor && store.moveCursor(aim)), [store, aim, cursor])
  if (!camera || !size || !bounds) return null

  const isAimed = cursor !== null && containsCell(visibleRect(camera, size), cursor.x, cursor.y)
  const middle = { x: Math.floor(camera.x), y: Math.floor(camera.y) }
  const cell = isAimed ? cursor : middle

  function follow({ clientX, clientY }: PointerEvent): void {
    const [state, pixel] = [store.getState(), view.pixelAt(clientX, clientY)]
    if (!pixel) return
    const under = cellUnder(state.camera, view.size, pixel)
    const by = (reach.current ??= { x: cell.x - under.x, y: cell.y - under.y })
    const { x, y } = ontoBoard(cellRect({ x: under.x + by.x, y: under.y + by.y }), gridOf(state))
    if (aim && x === cursor?.x && y === cursor.y) return
    setAim({ x, y })
    store.moveCursor({ x, y })
  }

  function place(event: MouseEvent): void {
    ignoreSecondTap(event)
    if (announceClick(board, cell)) activate(board, cell)
    setAim(null)
    store.moveCursor(null)
  }

  const { zoom } = camera
  const corner = brushCorner(store.getState(), cell)
  const upright = project((corner.x - camera.x) * zoom, (corner.y - camera.y) * zoom, size.lattice)
  const { x, y } = turnedOffset(upright, staged?.angle)
  const [width, height] = [bounds.width, bounds.height * slantOf(size.lattice)[1]].map((side) =>
    Math.min(side * zoom, CLEARED),
  )
  // Bars tend to lie at the bottom. So it goes below only for want of room, and only in the top half.
  const [above, below] = [y - GAP, y + height + GAP]
  // It never leaps from under a finger.
  const isAbove = heldAbove ?? (size.height / 2 + above >= HEADROOM || below > 0)
  const style = {
    left: `clamp(28px, 50% + ${x + width / 2}px, 100% - ${isAimed ? 132 : 28}px)`,
    top: `clamp(${HEADROOM}px, 50% + ${isAbove ? above : below}px, 100% - 28px)`,
  }
  return (
    <span className="life-forecast-handle" style={style}>
      <svg
        ref={preventFlings}
        role="img"
        aria-label={labels.forecastHandle}
        viewBox="-22 -22 44 44"
        onPointerDown={(event) => {
          reach.current = undefined
          setHeldAbove(isAbove)
          follow(event)
        }}
        onLostPointerCapture={() => setHeldAbove(undefined)}
        onPointerMove={(event) => event.buttons > 0 && follow(event)}
      >
        <path d="M-10 0h20M0-10v20M-7-3l-3 3 3 3M7-3l3 3-3 3M-3-7l3-3 3 3M-3 7l3 3 3-3" />
      </svg>
      {isAimed && (
        <button type="button" onClick={place}>
          {labels.forecastPlace}
        </button>
      )}
    </span>
  )
}
