import { expect, test } from 'vitest'
import { symmetricSoup } from './symmetricSoup'
import { cellsOf } from './tree'

const IMAGES = {
  'mirror-x': (x, y, w) => [[w - 1 - x, y]],
  'mirror-y': (x, y, _, h) => [[x, h - 1 - y]],
  'mirror-both': (x, y, w, h) => [
    [w - 1 - x, y],
    [x, h - 1 - y],
  ],
  'rotate-2': (x, y, w, h) => [[w - 1 - x, h - 1 - y]],
  'rotate-4': (x, y, w) => [[w - 1 - y, x]],
}

test.each(Object.keys(IMAGES))('a soup with %s has that symmetry, and its density', (symmetry) => {
  for (const [width, other] of [
    [1, 1],
    [2, 3],
    [3, 2],
    [90, 91],
    [91, 90],
  ]) {
    const height = symmetry === 'rotate-4' ? width : other
    const soup = (density) =>
      symmetricSoup({ x: -7, y: 3, width, height }, { symmetry, density, seed: width })
    const cells = [...cellsOf(soup(0.3))].map(([x, y]) => [x + 7, y - 3])
    const alive = new Set(cells.map(String))
    const images = cells.flatMap(([x, y]) => IMAGES[symmetry](x, y, width, height))
    expect(images.filter((image) => !alive.has(String(image)))).toEqual([])
    expect(soup(1).population).toBe(width * height)
    if (width > 3) expect(cells.length / (width * height)).toBeCloseTo(0.3, 1)
  }
})

test('a quarter turn takes the square in the middle of an oblong', () => {
  const soup = symmetricSoup(
    { x: 0, y: 0, width: 9, height: 5 },
    { symmetry: 'rotate-4', density: 1 },
  )
  expect(soup.bounds).toEqual({ x: 2, y: 0, width: 5, height: 5 })
})
