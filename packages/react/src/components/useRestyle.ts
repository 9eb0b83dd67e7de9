import { useEffect, useLayoutEffect, useState, type RefObject } from 'react'

/** React 18 warns of a layout effect on the server. */
const useBeforePaint = globalThis.document ? useLayoutEffect : useEffect

/**
 * A Content-Security-Policy may block the style attributes in a server's markup, and hydration does
 * not set them again. If the element's was blocked, this is true for one unseen render. Leave out its
 * style and its children then, and React sets them all afresh by script, which is allowed.
 */
export function useRestyle(element: RefObject<ElementCSSInlineStyle | null>): boolean {
  const [bare, setBare] = useState(false)
  useBeforePaint(() => setBare(false), [bare])
  useBeforePaint(() => setBare(element.current?.style.length === 0), [element])
  return bare
}
