import type { Point } from '@engine/topology'
import { cellUnder, zoomAbout } from '../board/core/camera/camera'
import { onBoard } from '../board/core/document/regions'
import { hasKeyboardCursor } from '../board/core/store/cursor'
import {
  gridOf,
  isDrawing,
  isLocked,
  isShapeTool,
  isTooFarToDraw,
} from '../board/core/store/selectors'
import { listen, stopAll } from './listen'
import { activate, announceClick, type Gesture, type Spot, type InputTarget } from './gesture'
import { panBy, panTool, takeCamera } from './panTool'
import { selectTool } from './selectTool'
import { shapeTool } from './shapeTool'
import { strokeTool } from './strokeTool'

/** How far a pointer may stray, in pixels, and still be a tap. */
const SLOP = { coarse: 8, fine: 3 }
const DOUBLE_TAP_MS = 350
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2]
const PIXELS_PER_WHEEL_LINE = 16

/** The one pointer that is down, and what it is doing. */
interface Press {
  gesture: Gesture
  start: Spot
  /** Whether it is of the button that clicks. */
  clicks: boolean
  dragging: boolean
  again: boolean
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y)
const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })

function gestureFor(
  target: InputTarget,
  event: PointerEvent,
  start: Spot,
  erases: boolean,
): Gesture {
  const state = target.board.getState()
  const { brush, inspecting, readOnly, lockView } = state
  const tool = erases ? 'erase' : state.tool
  if (event.button === MIDDLE_BUTTON || event.shiftKey) return panTool(target, start)
  if (tool === 'select' && !inspecting) return selectTool(target, start)
  if (isDrawing({ ...state, tool }) && !isLocked(state)) {
    if (isTooFarToDraw({ ...state, tool })) return panTool(target, start)
    return isShapeTool(tool) ? shapeTool(target, start) : strokeTool(target, start, tool)
  }
  const scrollsPage = readOnly && event.pointerType === 'touch' && !target.capturesGestures()
  return {
    ...(!scrollsPage && panTool(target, start)),
    slop: SLOP.coarse,
    byCells: lockView,
    // Placing a pattern twice would take it away again.
    tap: (again) => (again && brush && !inspecting) || activate(target.board, start.cell, tool),
  }
}

/** Turns the mouse, pen and fingers into gestures. Returns a function that stops that. */
export function attachPointers(
  canvas: HTMLElement,
  root: HTMLElement,
  target: InputTarget,
): () => void {
  const { store, view } = target
  const pointers = new Map<number, Point>()
  let press: Press | null = null
  /** Whether the latest press said which buttons it held, as all but a test's do. */
  let held = false
  /** The latest move of a mouse or a pen, while that is over the board. */
  let hovering: MouseEvent | undefined
  let lastTouch: { pixel: Point; time: number } | undefined

  function spotOf({ clientX, clientY }: MouseEvent): Spot {
    const pixel = target.pixelAt(clientX, clientY)
    return { pixel, cell: cellUnder(store.getState().camera, view.size, pixel) }
  }

  function hover(cell: Point | null): void {
    const state = store.getState()
    const cursor = cell && onBoard(cell, gridOf(state)) ? cell : null
    const moved = cursor?.x !== state.cursor?.x || cursor?.y !== state.cursor?.y
    if (moved || hasKeyboardCursor(state)) store.moveCursor(cursor)
  }

  /** When the view moves under a still mouse, a click would land on another cell. */
  function hoverAgain(): void {
    if (hovering && !hasKeyboardCursor(store.getState())) hover(spotOf(hovering).cell)
  }

  function zoom(pixel: Point, factor: number): void {
    const { camera, grid } = store.getState()
    takeCamera(target.board, zoomAbout(camera, view.size, pixel, factor, grid))
  }

  function pinch(from: Point, to: Point, other: Point): void {
    const [before, after] = [midpoint(from, other), midpoint(to, other)]
    panBy(target.board, after.x - before.x, after.y - before.y)
    zoom(after, Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)))
  }

  function finish(ending: 'tap' | 'drop' | 'cancel'): void {
    const prevented =
      ending === 'tap' && press?.clicks && !announceClick(target.board, press.start.cell)
    press?.gesture[prevented ? 'cancel' : ending]?.(press.again)
    press = null
  }

  /** A native menu or dialog may swallow a release. What was dragged stays, and the rest is no tap. */
  function abandon({ pointerId }: PointerEvent): void {
    if (pointers.delete(pointerId)) finish(press?.dragging ? 'drop' : 'cancel')
  }

  /** Whether the right button erases. If not, it opens the browser's menu. */
  const mayErase = (event: MouseEvent): boolean => !event.shiftKey && !isLocked(store.getState())

  const stopPointers = listen(canvas, {
    pointerdown(event) {
      const erases = event.button === RIGHT_BUTTON && mayErase(event)
      if (event.button > MIDDLE_BUTTON && !erases) return
      held = event.buttons > 0
      const spot = spotOf(event)
      if (event.isPrimary) pointers.clear()
      pointers.set(event.pointerId, spot.pixel)
      if (event.isTrusted) canvas.setPointerCapture(event.pointerId)
      // A second finger turns the gesture into a pinch, and what the first one drew is dropped.
      finish('cancel')
      if (pointers.size > 1) return
      const { pixel } = spot
      const again =
        !!lastTouch &&
        event.timeStamp - lastTouch.time < DOUBLE_TAP_MS &&
        distance(pixel, lastTouch.pixel) < 2 * SLOP.coarse
      press = {
        gesture: gestureFor(target, event, spot, erases),
        start: spot,
        clicks: event.button === 0,
        dragging: false,
        again,
      }
      lastTouch = event.pointerType === 'mouse' ? undefined : { pixel, time: event.timeStamp }
    },
    pointermove(event) {
      hovering = event.pointerType === 'touch' ? undefined : event
      if (held && !event.buttons) abandon(event)
      const spot = spotOf(event)
      const from = pointers.get(event.pointerId)
      const other = [...pointers.values()].find((pixel) => pixel !== from)
      if (from) pointers.set(event.pointerId, spot.pixel)
      if (from && other && pointers.size === 2) pinch(from, spot.pixel, other)
      if (from && press) {
        const slop = press.gesture.slop ?? SLOP[event.pointerType === 'touch' ? 'coarse' : 'fine']
        const strayed = distance(press.start.pixel, spot.pixel) > slop
        const stays = press.gesture.byCells && distance(press.start.cell, spot.cell) === 0
        press.dragging ||= strayed && !stays
        if (press.dragging) press.gesture.drag?.(spot)
      }
      if (hovering) hover(spotOf(event).cell)
    },
    pointerup(event) {
      if (pointers.delete(event.pointerId)) finish(press?.dragging ? 'drop' : 'tap')
    },
    pointercancel(event) {
      if (pointers.delete(event.pointerId)) finish('cancel')
    },
    lostpointercapture: abandon,
    contextmenu(event) {
      if (!mayErase(event)) return
      event.preventDefault()
      // A Mac's Ctrl+click starts as the left button, and only now turns out to mean the right.
      if (!press || !event.ctrlKey) return
      press.gesture.cancel?.()
      press.clicks = false
      press.gesture = gestureFor(target, event, spotOf(event), true)
    },
    pointerleave() {
      hovering = undefined
      if (!hasKeyboardCursor(store.getState())) hover(null)
    },
    mousedown(event) {
      // This keeps a drag from selecting text or auto-scrolling, but would also keep focus away.
      event.preventDefault()
      root.focus({ preventScroll: true, focusVisible: false })
      // Only this event says what the system takes for a double click.
      if (press) press.again ||= event.detail > 1
    },
    wheel(event) {
      // A touchpad's pinch arrives as a wheel with Ctrl, in much smaller steps than a mouse's.
      const zooms = event.ctrlKey || event.metaKey || target.capturesGestures()
      if (!zooms || store.getState().lockView) return
      event.preventDefault()
      const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_WHEEL_LINE : 1)
      zoom(spotOf(event).pixel, 2 ** (-Math.sign(pixels) * Math.min(0.35, Math.abs(pixels) / 70)))
    },
  })
  const stopEscape = listen(root, { keydown: ({ key }) => key === 'Escape' && finish('cancel') })
  const stopCamera = store.subscribe(({ camera }, old) => camera !== old.camera && hoverAgain())
  const resizes = globalThis.ResizeObserver && new ResizeObserver(hoverAgain)
  resizes?.observe(canvas)
  return stopAll(stopPointers, stopEscape, stopCamera, () => resizes?.disconnect())
}
