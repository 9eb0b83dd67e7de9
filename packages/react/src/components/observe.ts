import type { Size } from '../board/core/camera/camera'
import { listen } from '../input/listen'
import { withinLimits } from '../render/canvases'

/** Reports a canvas's size, and the pixels that it should have, at once and on each change, unless it is empty. Returns a function that stops that. */
export function observeSize(
  element: HTMLElement,
  onSize: (size: Size, devicePixels: Size) => void,
): () => void {
  let reported = false
  const report = (exact?: ResizeObserverSize): void => {
    // A page is printed before a new view can be drawn, so on paper the last picture is scaled.
    const printing = reported && globalThis.matchMedia?.('print').matches
    element.style.objectFit = printing ? 'contain' : ''
    if (printing) return
    // Unlike a bounding box, the computed size is free of any parent's CSS transform.
    const style = getComputedStyle(element)
    const size = { width: parseFloat(style.width), height: parseFloat(style.height) }
    if (!element.clientWidth || !element.clientHeight) return
    reported = true
    const pixels = (css: number, snapped = 0): number =>
      Math.abs(snapped - css * devicePixelRatio) <= 1 ? snapped : Math.round(css * devicePixelRatio)
    onSize(
      size,
      withinLimits({
        width: pixels(size.width, exact?.inlineSize),
        height: pixels(size.height, exact?.blockSize),
      }),
    )
  }
  let stopWatchingRatio: (() => void) | undefined
  const followPixelRatio = (): void => {
    stopWatchingRatio?.()
    const query = globalThis.matchMedia?.(`(resolution: ${devicePixelRatio}dppx)`)
    stopWatchingRatio = query && listen(query, { change: followPixelRatio })
    report()
  }

  followPixelRatio()
  const observer =
    globalThis.ResizeObserver &&
    new ResizeObserver(([entry]) => report(entry.devicePixelContentBoxSize?.[0]))
  observer?.observe(element)
  return () => {
    observer?.disconnect()
    stopWatchingRatio?.()
  }
}

/** Reports whether an element is on screen in a visible tab. Returns a function that stops that. */
export function observeVisibility(
  element: Element,
  onChange: (visible: boolean) => void,
): () => void {
  const observer =
    globalThis.IntersectionObserver &&
    new IntersectionObserver((entries) => {
      onScreen = entries[entries.length - 1].isIntersecting
      report()
    })
  let onScreen = !observer
  const report = (): void => onChange(onScreen && !document.hidden)
  observer?.observe(element)
  const stopListening = listen(document, { visibilitychange: report })
  report()
  return () => {
    observer?.disconnect()
    stopListening()
  }
}
