import fc from 'fast-check'
import { expect, test } from 'vitest'
import { CellWriter, treeOf } from './cellWriter'
import { sameCells } from './compare'
import { crop } from './crop'
import { translate } from './move'
import { containsCell } from '../topology/rect'
import { randomSoup } from '../formats/randomSoup'
import { transformTree } from './transform'
import { cellAt, cellsOf } from './tree'

const coordinate = fc.oneof(fc.integer({ min: -40, max: 40 }), fc.integer())
const someCells = fc.uniqueArray(
  fc.tuple(coordinate, coordinate, fc.integer({ min: 1, max: 255 })),
  {
    selector: ([x, y]) => `${x},${y}`,
    minLength: 1,
    maxLength: 40,
  },
)
const inReadingOrder = (cells) => cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0])
const check = (property) => fc.assert(property, { seed: 1970 })

test('a tree gives back its cells in reading order, with their count and bounds', () =>
  check(
    fc.property(someCells, (cells) => {
      const tree = treeOf(cells)
      const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)]
      const [x, y] = [Math.min(...xs), Math.min(...ys)]
      expect([...cellsOf(tree)]).toEqual(inReadingOrder(cells))
      expect(tree.population).toBe(cells.length)
      expect(tree.bounds).toEqual({
        x,
        y,
        width: Math.max(...xs) - x + 1,
        height: Math.max(...ys) - y + 1,
      })
    }),
  ))

test('cropping keeps exactly the cells inside', () =>
  check(
    fc.property(
      someCells,
      coordinate,
      coordinate,
      fc.nat(60),
      fc.nat(60),
      (cells, x, y, width, height) => {
        const rect = { x, y, width, height }
        const inside = cells.filter((cell) => containsCell(rect, cell[0], cell[1]))
        expect([...cellsOf(crop(treeOf(cells), rect))]).toEqual(inReadingOrder(inside))
      },
    ),
  ))

test.each([
  ['rotate-right', (x, y, { height }) => [height - 1 - y, x]],
  ['rotate-left', (x, y, { width }) => [y, width - 1 - x]],
  ['flip-horizontal', (x, y, { width }) => [width - 1 - x, y]],
  ['flip-vertical', (x, y, { height }) => [x, height - 1 - y]],
])('%s moves each cell about the corner of the bounds', (transform, move) =>
  check(
    fc.property(someCells, (cells) => {
      const tree = treeOf(cells)
      const bounds = tree.bounds!
      const moved = cells.map(([x, y, state]) => {
        const [dx, dy] = move(x - bounds.x, y - bounds.y, bounds)
        return [bounds.x + dx, bounds.y + dy, state]
      })
      expect([...cellsOf(transformTree(tree, transform))]).toEqual(inReadingOrder(moved))
    }),
  ),
)

test('equal cells compare equal however their trees are aligned', () => {
  const moved = translate(
    treeOf([
      [0, 0, 1],
      [5, 9, 1],
      [2, 2, 1],
    ]),
    3,
    3,
  )
  expect(
    sameCells(
      moved,
      treeOf([
        [3, 3, 1],
        [8, 12, 1],
        [5, 5, 1],
      ]),
    ),
  ).toBe(true)
  expect(
    sameCells(
      moved,
      treeOf([
        [3, 3, 1],
        [8, 12, 1],
        [5, 6, 1],
      ]),
    ),
  ).toBe(false)
})

test('cells reach the coordinate limit and no further', () => {
  const corners = [
    [-(2 ** 52), -(2 ** 52), 1],
    [2 ** 52, 2 ** 52, 1],
  ]
  expect([...cellsOf(treeOf(corners))]).toEqual(corners)
  expect(() => treeOf([[2 ** 52 + 1, 0, 1]])).toThrow('±2^52')
})

test('rows wider than one batch of leaves join up', () => {
  const writer = new CellWriter()
  writer.run(-5, 0, 1_200_000)
  writer.run(-5, 1, 1_200_000)
  const tree = writer.finish()
  expect(tree.population).toBe(2_400_000)
  expect([cellAt(tree, -5, 0), cellAt(tree, 1_199_994, 1)]).toEqual([1, 1])
})

test('a soup follows its seed, size and density', () => {
  const soup = (seed, density) => randomSoup({ width: 100, height: 70, seed, density })
  expect([...soup(1, 0.3).cells()]).toEqual([...soup(1, 0.3).cells()])
  expect([...soup(1, 0.3).cells()]).not.toEqual([...soup(2, 0.3).cells()])
  expect(soup(1, 0.3).bounds).toEqual({ x: 0, y: 0, width: 100, height: 70 })
  expect(soup(1, 0.3).population / 7000).toBeCloseTo(0.3, 1)
  expect([soup(1, 0).population, soup(1, 1).population]).toEqual([0, 7000])
  expect(() => soup(1, NaN)).toThrow('density')
})
