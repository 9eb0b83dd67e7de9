import type { Picture } from '@engine/pictures'
import type { ReactNode, SVGAttributes } from 'react'

export type SvgProps = SVGAttributes<SVGSVGElement>

/** Makes an `svg` keep what a server drew. React leaves attributes as they are, and does not look inside text. */
export const AS_SERVED: SvgProps = { suppressHydrationWarning: true, children: '' }

/** Makes an `svg` show what `patternToSvg` draws. A random pattern differs between server and browser, which is no fault. */
export const svgPropsOf = ({ box, paths }: Picture, title?: ReactNode): SvgProps => ({
  viewBox: `${box.x} ${box.y} ${box.width} ${box.height}`,
  fill: 'currentColor',
  suppressHydrationWarning: true,
  children: (
    <>
      {title}
      {paths.map((path, index) => (
        <path key={index} {...path} suppressHydrationWarning />
      ))}
    </>
  ),
})
