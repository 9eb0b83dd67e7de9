import { useEffect, type ReactElement } from 'react'
import { LifeBackdrop } from '../components/LifeBackdrop'
import type { LifeBackdropAttributes } from './attributes'
import type { ViewProps } from './define'
import { useSource } from './useSource'

/** What `<life-backdrop>` shows. It is decoration, so its failures go to the console. */
export function Backdrop({
  attributes,
  content,
  placings,
}: ViewProps<LifeBackdropAttributes>): ReactElement {
  const { src, ...options } = attributes
  const { pattern, failure } = useSource(src, content)
  useEffect(() => {
    if (failure) console.error(failure)
  }, [failure])
  // A backdrop finds its parent as it mounts.
  return <LifeBackdrop key={placings} {...options} pattern={pattern} />
}
