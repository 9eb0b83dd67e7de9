import { useRef, type ReactElement } from 'react'
import { useRestyle } from '../components/useRestyle'

export function Swatch({ color }: { color?: string }): ReactElement {
  const element = useRef<HTMLElement>(null)
  const bare = useRestyle(element)
  return <i ref={element} className="life-swatch" style={bare ? {} : { background: color }} />
}
