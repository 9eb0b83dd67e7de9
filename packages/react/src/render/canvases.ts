import { MAX_CANVAS_SIDE, type Size } from '../board/core/camera/camera'

/** A larger canvas is blank on an iPhone. */
const MAX_AREA = 2 ** 24

/** The most of some pixels that a canvas can have. Any device can fill its own screen. */
export function withinLimits({ width, height }: Size): Size {
  const area = Math.max(MAX_AREA, screen.width * screen.height * devicePixelRatio ** 2)
  const share = Math.min(
    1,
    MAX_CANVAS_SIDE / Math.max(width, height),
    Math.sqrt(area / width / height),
  )
  return { width: Math.floor(width * share) || 1, height: Math.floor(height * share) || 1 }
}

/** A canvas's pixels to a CSS pixel. Rounding tells least on the longer side. */
export const pixelRatio = (canvas: Size, size: Size): number =>
  Math.max(canvas.width, canvas.height) / Math.max(size.width, size.height)

const repainters = new Set<() => void>()

/**
 * A canvas whose picture matters. When the graphics driver restarts, canvases come back blank and in
 * no set order, so each has everything painted again.
 */
export function watchedCanvas(canvas = document.createElement('canvas')): HTMLCanvasElement {
  canvas.oncontextrestored = () => repainters.forEach((repaint) => repaint())
  return canvas
}

/** Calls back when a canvas, or one that it may copy from, has been blanked. Returns a function that stops that. */
export function observeRestoring(canvas: HTMLCanvasElement, repaint: () => void): () => void {
  watchedCanvas(canvas)
  repainters.add(repaint)
  return () => repainters.delete(repaint)
}
