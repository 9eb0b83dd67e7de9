import { catalog, landmarks } from '@engine/catalog'
import { overlaps, type Point } from '@engine/topology'
import type { ReactNode } from 'react'
import { centreOf, type Size } from '../../board/core/camera/camera'
import { useBoardValue } from '../hooks'
import { useLabels } from '../labels'
import { OBJECT_LABELS } from '../objectLabels'
import { useLexicon } from '../useLexicon'
import { isShip, type Sighting } from './sighting'
import type { Layout } from './useLayout'

/** The pixels that a card needs above its object, and the gap that it leaves. */
const [ROOM, GAP] = [90, 10]

interface CardProps {
  sighting: Sighting
  layout: Layout
  /** The pixel of the view at which the layout's origin is. */
  offset: Point
  size: Size
}

/** What we know of one object, above it if there is room, and kept within the view. */
export function Card({ sighting, layout, offset, size }: CardProps): ReactNode {
  const labels = useLabels(OBJECT_LABELS)
  const { object } = sighting
  const lattice = useBoardValue((state) => state.lattice)
  const generation = useBoardValue((state) => (isShip(sighting) ? state.generation : 0))
  const builtIn = [...catalog, ...landmarks].find(({ name }) => name === object.name)
  const { lexicon } = useLexicon(Boolean(object.name) && !builtIn)
  const { discoverer, year } = builtIn ?? lexicon?.find(({ name }) => name === object.name) ?? {}

  const box = layout.pixelsOf(sighting, generation)
  if (!overlaps(box, { ...size, x: -offset.x, y: -offset.y })) return null
  const [middle, top] = [offset.x + centreOf(box).x, offset.y + box.y]
  const [y, shift] = top < ROOM ? [top + box.height + GAP, '0%'] : [top - GAP, '-100%']
  // A percentage here is of the card's own size, so it need not be measured.
  const within = (wanted: string, side: number): string =>
    `clamp(4px, ${wanted}, ${side - 4}px - 100%)`
  const translate = [
    within(`${middle}px - 50%`, size.width),
    within(`${y}px + ${shift}`, size.height),
  ].join(' ')
  return (
    <span className="life-object-card" style={{ translate }}>
      <b>{labels.objectName(object)}</b> <span>{labels.objectFacts(object, lattice)}</span>{' '}
      {discoverer && <small>{labels.objectDiscovery(discoverer, year)}</small>}
    </span>
  )
}
