import { grown, overlaps } from '@engine/topology'
import type { ReactElement } from 'react'
import { useBoardValue } from '../hooks'
import { CellLayer } from '../layer/CellLayer'
import { place, useCellSpace, visibilityIn } from '../layer/cellSpace'
import { boxAt, isShip, type Sighting } from './sighting'

/** An outline stands off by this many pixels, so that it shows however far out the view is. */
const STAND_OFF = 3

/** Draws a box round each object. */
export function Outlines({ sightings }: { sightings: readonly Sighting[] }): ReactElement {
  return (
    <CellLayer>
      <Boxes sightings={sightings} />
    </CellLayer>
  )
}

function Boxes({ sightings }: { sightings: readonly Sighting[] }): ReactElement {
  const space = useCellSpace()
  const grid = useBoardValue((state) => state.grid)
  const moves = sightings.some(isShip)
  const now = useBoardValue((state) => (moves ? state.generation : 0))
  // On hexagons the rows slant, and so reach further than the view is wide.
  const reach = grown({ ...space.view, ...space.corner }, space.view.height)
  const path = sightings
    .map((each) => {
      // Ash that is yet to come is shown where it will be.
      const box = boxAt(each, Math.max(now, each.generation), grid)
      const size = { width: box.width * space.scale, height: box.height * space.scale }
      return grown({ ...place(space, box), ...size }, STAND_OFF * space.pixel)
    })
    .filter((box) => overlaps(box, reach))
    .map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`)
    .join('')
  return <path className="life-object-outlines" d={path} visibility={visibilityIn(space)} />
}
