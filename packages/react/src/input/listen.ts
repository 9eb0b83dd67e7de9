type Events = HTMLElementEventMap & DocumentEventMap

/** Adds listeners that may prevent defaults, and returns a function that removes them all. */
export function listen(
  target: EventTarget,
  listeners: { [Type in keyof Events]?: (event: Events[Type]) => void },
): () => void {
  const entries = Object.entries(listeners) as [string, EventListener][]
  for (const [type, listener] of entries)
    target.addEventListener(type, listener, { passive: false })
  return () => entries.forEach(([type, listener]) => target.removeEventListener(type, listener))
}

/** One function that ends several things. */
export const stopAll =
  (...stops: (() => void)[]) =>
  (): void =>
    stops.forEach((stop) => stop())
