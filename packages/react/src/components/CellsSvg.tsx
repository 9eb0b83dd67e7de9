import type { Picture } from '@engine/pictures'
import { forwardRef, useImperativeHandle, useRef, type SVGAttributes } from 'react'
import { useRestyle } from './useRestyle'

interface CellsSvgProps extends SVGAttributes<SVGSVGElement> {
  picture: Picture
}

/** What `patternToSvg` draws, as elements. A random pattern differs between server and browser, which is no fault. */
export const CellsSvg = forwardRef<SVGSVGElement, CellsSvgProps>(function CellsSvg(
  { picture: { box, paths }, children, style, ...props },
  ref,
) {
  const root = useRef<SVGSVGElement>(null)
  const bare = useRestyle(root)
  useImperativeHandle(ref, () => root.current as SVGSVGElement, [])
  return (
    <svg
      viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}
      fill="currentColor"
      suppressHydrationWarning
      {...props}
      ref={root}
      style={bare ? {} : style}
    >
      {children}
      {paths.map((path, index) => (
        <path key={index} {...path} suppressHydrationWarning />
      ))}
    </svg>
  )
})
