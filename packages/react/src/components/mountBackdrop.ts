import type { Point } from '@engine/topology'
import { Backdrop } from '../backdrop/backdrop'
import type { BackdropOptions } from '../backdrop/settings'
import { markCorners, type Corners } from '../input/corners'
import { listen, stopAll } from '../input/listen'
import { loadFormats } from '../load'
import { observeRestoring } from '../render/canvases'
import { observeSize, observeVisibility } from './observe'

/** Moves that are further apart in time are not joined by a line. */
const STROKE_GAP_MS = 100

export interface MountedBackdrop {
  update(options: BackdropOptions): void
  unmount(): void
}

/** Connects a backdrop to the page. Where a canvas cannot draw, as in jsdom, there is nothing to do. */
export function mountBackdrop(canvas: HTMLCanvasElement): MountedBackdrop | undefined {
  const context = globalThis.Path2D && canvas.getContext('2d')
  if (!context) return undefined
  const { offsetParent, parentElement } = canvas.parentElement as HTMLElement
  const parent = offsetParent ?? parentElement ?? document.body
  const corners = markCorners(canvas)
  const backdrop = new Backdrop(context, parent, corners, async (text) =>
    (await loadFormats()).readForBackdrop(text),
  )
  const stillness = matchMedia('(prefers-reduced-motion: reduce)')
  let visible = false
  const followPage = (): void => backdrop.setAwake(visible && !stillness.matches)
  document.fonts.ready.then(() => backdrop.refresh())

  return {
    update: (options) => backdrop.update(options),
    unmount: stopAll(
      isolate(parent),
      observeSize(canvas, (size, devicePixels) => backdrop.resize(size, devicePixels)),
      observeVisibility(canvas, (now) => ((visible = now), followPage())),
      listen(stillness, { change: followPage }),
      followPointer(corners, (from, to) => backdrop.wake(from, to)),
      observeRestoring(canvas, () => backdrop.repaint()),
      () => backdrop.dispose(),
      corners.remove,
    ),
  }
}

/** Puts a negative z-index above the parent's own background. An animation does so without touching its style. */
function isolate(parent: Element): () => void {
  const effect = parent.animate({ isolation: 'isolate' }, { fill: 'forwards' })
  effect.persist()
  return () => effect.cancel()
}

/** The canvas takes no events, so this watches the page's. Points are shares of its width and height. */
function followPointer(corners: Corners, onMove: (from: Point, to: Point) => void): () => void {
  let last: (Point & { time: number }) | undefined
  const follow = ({ clientX: x, clientY: y, timeStamp: time }: PointerEvent): void => {
    const to = { ...corners.projection({ width: 1, height: 1 })({ x, y }), time }
    const inside = to.x >= 0 && to.x < 1 && to.y >= 0 && to.y < 1
    if (inside) onMove(last && time - last.time < STROKE_GAP_MS ? last : to, to)
    last = inside ? to : undefined
  }
  return listen(document, { pointermove: follow, pointerdown: follow })
}
