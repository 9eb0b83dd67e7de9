import { useEffect, useState, type CSSProperties, type ReactNode } from 'react'
import { Keys } from './Keys'

const GAP = 8

/**
 * The one tooltip, for whatever has a `data-tip` and the mouse or the keyboard's focus. Controls have
 * names of their own, so screen readers skip it.
 */
export function Tooltip(): ReactNode {
  const [tip, setTip] = useState<{ text?: string; keys?: string; style: CSSProperties }>()
  useEffect(() => {
    const stop = new AbortController()
    const { signal } = stop
    function show({ target }: Event): void {
      const owner = (target as Element).closest<HTMLElement>('[data-tip]')
      setTip(
        owner ? { text: owner.dataset.tip, keys: owner.dataset.keys, style: by(owner) } : undefined,
      )
    }
    addEventListener('pointerover', (event) => event.pointerType === 'mouse' && show(event), {
      signal,
    })
    addEventListener(
      'focusin',
      (event) => (event.target as Element).matches(':focus-visible') && show(event),
      { signal },
    )
    for (const type of ['pointerout', 'pointerdown', 'focusout', 'keydown']) {
      addEventListener(type, () => setTip(undefined), { signal, capture: true })
    }
    return () => stop.abort()
  }, [])

  return (
    tip && (
      <div className="tooltip" aria-hidden style={tip.style}>
        {tip.text} {tip.keys && <Keys keys={tip.keys} />}
      </div>
    )
  )
}

/** Above or below its owner, and slid along as far as keeps it in the window. */
function by(owner: HTMLElement): CSSProperties {
  const { left, width, top, bottom } = owner.getBoundingClientRect()
  const middle = left + width / 2
  const slide = `clamp(${GAP - middle}px, -50%, calc(${innerWidth - GAP - middle}px - 100%))`
  const below = top < innerHeight / 2
  return {
    left: middle,
    top: below ? bottom + GAP : top - GAP,
    translate: `${slide} ${below ? 0 : '-100%'}`,
  }
}
