import type { Picture } from '@engine/pictures'
import { forwardRef, useImperativeHandle, useRef, type SVGAttributes } from 'react'
import { useRestyle } from './useRestyle'

interface CellsSvgProps extends SVGAttributes<SVGSVGElement> {
  /** Without it, the element keeps whatever a server drew in it. */
  picture?: Picture
}

/** What `patternToSvg` draws, as elements. A random pattern differs between server and browser, which is no fault. */
export const CellsSvg = forwardRef<SVGSVGElement, CellsSvgProps>(function CellsSvg(
  { picture, children, style, ...props },
  ref,
) {
  const root = useRef<SVGSVGElement>(null)
  const bare = useRestyle(root)
  useImperativeHandle(ref, () => root.current as SVGSVGElement, [])
  const { x = 0, y = 0, width = 2, height = 2 } = picture?.box ?? {}
  const content = picture && (
    <>
      {children}
      {picture.paths.map((path, index) => (
        <path key={index} {...path} suppressHydrationWarning />
      ))}
    </>
  )
  return (
    <svg
      viewBox={`${x} ${y} ${width} ${height}`}
      fill="currentColor"
      suppressHydrationWarning
      {...props}
      ref={root}
      style={bare ? {} : style}
    >
      {/* React does not look inside an element whose child is text, and so leaves the server's paths. */}
      {content ?? ''}
    </svg>
  )
})
