import fc from 'fast-check'
import { expect, test } from 'vitest'
import { align, centredRoot } from './align'
import { treeOf } from './cellWriter'
import { sameCells } from './compare'
import { crop } from './crop'
import { translate } from './move'
import { overlay } from './overlay'
import { cellAt, cellsOf } from './tree'
import { TreeBuilder } from './treeBuilder'

const near = fc.integer({ min: -40, max: 40 })
const offset = fc.oneof(near, fc.constantFrom(0, 1000, 2 ** 52 - 50, 50 - 2 ** 52))
/** Cells of several states, under a root that may lie anywhere. */
const tree = fc
  .tuple(
    fc.array(fc.tuple(near, near, fc.integer({ min: 1, max: 5 })), { size: 'large' }),
    offset,
    offset,
  )
  .map(([cells, dx, dy]) => translate(treeOf(cells), dx, dy))

const RESULTS = {
  draw: (under, over) => over || under,
  erase: (under, over) => (over ? 0 : under),
  flip: (under, over) => (over && under ? 0 : over || under),
}

test.each(Object.keys(RESULTS))('%s gives what it would cell by cell', (mode) => {
  fc.assert(
    fc.property(tree, tree, (base, patch) => {
      const expected = treeOf(
        [...cellsOf(base), ...cellsOf(patch)].map(([x, y]) => [
          x,
          y,
          RESULTS[mode](cellAt(base, x, y), cellAt(patch, x, y)),
        ]),
      )
      expect([...cellsOf(overlay(base, patch, mode))]).toEqual([...cellsOf(expected)])
    }),
    { seed: 1 },
  )
})

test('another root holds the same cells, and drops those outside it', () => {
  fc.assert(
    fc.property(tree, near, near, fc.integer({ min: 4, max: 9 }), (cells, x, y, level) => {
      const inside = crop(cells, { x, y, width: 2 ** level, height: 2 ** level })
      expect([...cellsOf(align(cells, { x, y, level }))]).toEqual([...cellsOf(inside)])
    }),
    { seed: 1 },
  )
})

test('a square of 2^59 cells is cut, moved and compared without being expanded', () => {
  const builder = new TreeBuilder()
  let root = builder.leaf(Array(16).fill(0x5555))
  for (let level = 4; level < 30; level++) root = builder.node(root, root, root, root)
  const stripes = builder.finish({ x: 0, y: 0, level: 30, planes: [root] })
  const hole = crop(stripes, { x: 7, y: 9, width: 2 ** 29, height: 2 ** 29 })
  const holed = overlay(stripes, hole, 'erase')
  expect(holed.population).toBe(2 ** 59 - 2 ** 57)
  expect(overlay(holed, translate(hole, 1, 0), 'draw').population).toBe(2 ** 59)
  const mended = overlay(holed, hole, 'flip')
  expect(sameCells(stripes, align(align(mended, centredRoot([mended.bounds])), stripes))).toBe(true)
})
