import { expect, test } from 'vitest'
import { HEXAGONS } from '../topology/lattices/hexagons'
import { cellAround, project } from './lattice'

test('a point is in the hexagon whose middle is nearest, were they regular', () => {
  for (let step = 0; step < 2000; step++) {
    const point = { x: ((step * 0.618034) % 9) - 4.49, y: ((step * 0.414214) % 7) - 3.47 }
    const distance = ({ x, y }) => {
      const seen = project(x + 0.5 - point.x, y + 0.5 - point.y, HEXAGONS)
      return Math.hypot(seen.x, (seen.y / 0.875) * Math.sqrt(0.75))
    }
    const { x, y } = cellAround(point, HEXAGONS)
    const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: x + dx, y: y + dy })))
    expect(distance({ x, y })).toBeCloseTo(Math.min(...around.map(distance)), 9)
  }
})
