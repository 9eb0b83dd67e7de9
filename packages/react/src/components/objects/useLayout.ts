import { extentOf, project } from '@engine/pictures'
import type { Point, Rect } from '@engine/topology'
import { useMemo } from 'react'
import type { BoardState } from '../../board/core/store/state'
import { useBoardValue } from '../hooks'
import { useLabels } from '../labels'
import { OBJECT_LABELS } from '../objectLabels'
import { arrange, labelRect, Occupied, type Side } from './arrange'
import { boxAt, isShip, type Sighting } from './sighting'
import type { Named } from './watchObjects'

/** Nobody can read a name that moves more pixels a second than this. */
const READABLE_SPEED = 400
/** Labels are thinned afresh only so often as the zoom doubles, and not on each frame of a pinch. */
const THINNINGS = 4

/** A name in its place. Pixels are counted from the layout's origin. */
export interface Label {
  readonly sighting: Named[number]
  readonly text: string
  /** The room that it takes, with its gap, and the generation at which it is there. */
  readonly rect: Rect
  readonly generation: number
}

export interface Layout {
  /** A cell near the view. CSS would misplace pixels that were counted from a far one. */
  readonly origin: Point
  readonly labels: readonly Label[]
  /** The pixels of an object at a generation. */
  pixelsOf(sighting: Sighting, generation: number): Rect
  /** The pixel of a point in cells. */
  pixelAt(point: Point): Point
}

function isReadable({ object }: Sighting, pixelsPerSecond: number): boolean {
  return (Math.hypot(object.dx, object.dy) / object.period) * pixelsPerSecond <= READABLE_SPEED
}

const paceOf = ({ running, speed }: BoardState): number => (running ? speed : 0)

/** Places the names. Those of spaceships pass over the others, which give way but keep their places. */
export function useLayout(named: Named, zoom: number): Layout {
  const { objectName } = useLabels(OBJECT_LABELS)
  const [grid, lattice] = [useBoardValue((s) => s.grid), useBoardValue((s) => s.geometry)]
  const pace = useBoardValue(paceOf)
  const ships = named.filter((each) => isShip(each) && isReadable(each, pace * zoom))
  const generation = useBoardValue((state) => (ships.length > 0 ? state.generation : 0))

  const { layout, place } = useMemo(() => {
    const origin = named[0]?.object.bounds ?? { x: 0, y: 0 }
    function pixelsOf(sighting: Sighting, generation: number, scale = zoom): Rect {
      const box = boxAt(sighting, generation, grid)
      const seen = extentOf({ ...box, x: box.x - origin.x, y: box.y - origin.y }, lattice)
      const { x, y, width, height } = seen
      return { x: x * scale, y: y * scale, width: width * scale, height: height * scale }
    }

    /** What fits at one zoom fits at any greater one. */
    const coarse = 2 ** (Math.floor(Math.log2(zoom) * THINNINGS) / THINNINGS)
    function place(sightings: Named, generation: number): Label[] {
      const occupied = new Occupied()
      const items = sightings.map((each) => ({
        box: pixelsOf(each, generation, coarse),
        text: objectName(each.object),
      }))
      // If spaceships were obstacles, each that a gun fires would put out the name of the last.
      items.forEach(({ box }, at) => isShip(sightings[at]) || occupied.add(box))
      const labelOn = (side: Side, at: number): Label => {
        const [sighting, { text }] = [sightings[at], items[at]]
        const rect = labelRect(pixelsOf(sighting, generation), text, side)
        return { sighting, text, rect, generation }
      }
      return arrange(items, occupied).flatMap((side, at) => (side ? labelOn(side, at) : []))
    }

    const pixelAt = ({ x, y }: Point): Point =>
      project((x - origin.x) * zoom, (y - origin.y) * zoom, lattice)
    const staying = named.filter((each) => !isShip(each))
    return { place, layout: { origin, labels: place(staying, 0), pixelsOf, pixelAt } }
  }, [named, zoom, grid, lattice, objectName])

  if (ships.length === 0) return layout
  const [moving, passed] = [place(ships, generation), new Occupied()]
  for (const { rect } of moving) passed.add(rect)
  return {
    ...layout,
    labels: [...layout.labels.filter(({ rect }) => !passed.covers(rect)), ...moving],
  }
}
