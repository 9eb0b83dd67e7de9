import { containsRect, grown, overlaps, type Rect } from '@engine/topology'
import type { Board } from '../board/board'
import { centreOf, visibleRect } from '../board/core/camera/camera'
import { insidesOf } from '../board/createBoard'

/** A region this many times a small pattern's size is framed without meeting the limit of the zoom. */
const ROOMY = 16
/** No gun fits in a square of this side, so what starts in one and outgrows the view is worth seeing whole. */
const SEED_SIDE = 24
/** The camera backs off only from a zoom of at least this, since escaping gliders would draw it out for ever. */
const LEAST_ZOOM = 4
const BACK_OFF_MS = 600

function scaled(region: Rect, factor: number): Rect {
  const [{ x, y }, width, height] = [
    centreOf(region),
    region.width * factor,
    region.height * factor,
  ]
  return { x: x - width / 2, y: y - height / 2, width, height }
}

/** Half as large again, in whole cells. */
const widened = (rect: Rect): Rect =>
  grown(rect, Math.ceil(rect.width / 4), Math.ceil(rect.height / 4))

/**
 * Keeps a pattern on the plane in view, until someone moves the camera. Like a film, it grows and
 * shrinks with its element. The camera follows it if it flies away, and backs off as a small seed grows.
 * Returns a function that stops that.
 */
export function keepFramed(board: Board): () => void {
  const { store, host, view, camera } = insidesOf(board)
  let follows = false
  return store.subscribe((now, before) => {
    const { bounds, following } = now
    if (now.grid || !bounds || !camera.home || host.options.defaultView) return
    // A resize leaves an overview of the plane as it is, but frames a region again.
    if (camera.home === 'overview' && now.camera !== before.camera && view.measured) {
      const roomy = scaled(bounds, ROOMY)
      camera.setHome(scaled(roomy, view.cameraAt(roomy, now).zoom / now.camera.zoom))
    }
    // A view that moves is no good for drawing in.
    if (!now.readOnly || host.options.following !== undefined || bounds === before.bounds) return
    // A spaceship leaves the middle of the place where it began, and a gun or an oscillator does not.
    const start = now.runStart.bounds ?? bounds
    const hasFlown = !overlaps(bounds, scaled(start, 1 / 2))
    const seen = visibleRect(now.camera, view.size)
    const hasOutgrown =
      Math.max(start.width, start.height) <= SEED_SIDE && !containsRect(seen, bounds)
    if (hasOutgrown && !hasFlown && !following && !camera.gliding && now.camera.zoom >= LEAST_ZOOM)
      camera.fit(widened(seen), BACK_OFF_MS)
    if (hasFlown === following || (following && !follows)) return
    follows = hasFlown
    store.changeSettings({ following: hasFlown })
  })
}
