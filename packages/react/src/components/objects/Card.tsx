import { catalog, landmarks } from '@engine/catalog'
import { overlaps, type Point } from '@engine/topology'
import type { ReactNode } from 'react'
import { centreOf, type Size } from '../../board/core/camera/camera'
import { turnedPixel } from '../../render/script/turnedPixel'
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
  /** How far a script has turned the view. */
  angle?: number
}

/** What we know of one object, above it if there is room, and kept within the view. */
export function Card({ sighting, layout, offset, size, angle }: CardProps): ReactNode {
  const labels = useLabels(OBJECT_LABELS)
  const { object } = sighting
  const lattice = useBoardValue((state) => state.lattice)
  const generation = useBoardValue((state) => (isShip(sighting) ? state.generation : 0))
  const builtIn = [...catalog, ...landmarks].find(({ name }) => name === object.name)
  const { lexicon } = useLexicon(Boolean(object.name) && !builtIn)
  const { discoverer, year } = builtIn ?? lexicon?.find(({ name }) => name === object.name) ?? {}

  const box = layout.pixelsOf(sighting, generation)
  const upright = centreOf({ ...box, x: box.x + offset.x, y: box.y + offset.y })
  const { x: middle, y: level } = turnedPixel(upright, size, angle)
  const top = level - box.height / 2
  if (!overlaps({ ...box, x: middle - box.width / 2, y: top }, { ...size, x: 0, y: 0 })) return null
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
