import { expect, test } from 'vitest'
import { HEXAGONS } from '../topology/lattices/hexagons'
import { TRIANGLES } from '../topology/lattices/triangles'
import { cellAround, project } from './lattice'
import { patternToSvg } from './patternToSvg'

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

test('a point is in the triangle whose middle is nearest, were they equilateral', () => {
  for (let step = 0; step < 2000; step++) {
    const point = { x: ((step * 0.618034) % 9) - 4.49, y: ((step * 0.414214) % 7) - 3.47 }
    const distance = ({ x, y }) =>
      Math.hypot(x + 0.5 - point.x, (y + ((x + y) % 2 ? 2 : 1) / 3 - point.y) * Math.sqrt(3))
    const { x, y } = cellAround(point, TRIANGLES)
    const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: x + dx, y: y + dy })))
    expect(distance({ x, y })).toBeCloseTo(Math.min(...around.map(distance)), 9)
  }
})

test('an SVG has a triangle that points down at 0, 0, and one that points up beside it', () => {
  const svg = patternToSvg('x = 2, y = 1, rule = B45/S34L\n2o!')
  expect(svg).toContain('viewBox="-0.5 0 5 5.25"')
  expect(svg).toContain('M1 1.8333m-0.5 -0.083l2 0l-1 1.75zM2 2.4167m1.5 1.083l-2 0l1 -1.75z')
})
