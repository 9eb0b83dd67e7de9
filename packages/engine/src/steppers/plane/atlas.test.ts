import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Atlas } from './atlas'

interface Item {
  x: number
  y: number
  index: number
  next?: Item
}

const corner = fc
  .tuple(fc.integer({ min: -6, max: 6 }), fc.constantFrom(0, 0, 2 ** 32, -(2 ** 51)))
  .map(([tile, far]) => 32 * tile + far)
const corners = fc.array(fc.tuple(corner, corner), { minLength: 200, maxLength: 400 })

it('finds just what was added and not deleted, near the origin and far from it', () => {
  fc.assert(
    fc.property(corners, (toggled) => {
      const atlas = new Atlas<Item>()
      const expected = new Map()
      for (const [x, y] of [...toggled, ...toggled.slice(0, 100)]) {
        const item = expected.get(`${x},${y}`)
        expect(atlas.get(x, y)).toBe(item)
        if (item) {
          atlas.delete(item)
          expected.delete(`${x},${y}`)
        } else {
          const added = { x, y, index: 0 }
          atlas.add(added)
          expected.set(`${x},${y}`, added)
        }
      }
      const namesOf = (items: Item[]) => items.map(({ x, y }) => `${x},${y}`).sort()
      expect(namesOf(atlas.all)).toEqual([...expected.keys()].sort())

      // The small area is gone through place by place, and the large one item by item.
      for (const end of [64, 2 ** 33]) {
        const visited: Item[] = []
        const area = { x: -33, y: -33, width: end + 33, height: end + 33 }
        atlas.forEachIn(area, (item) => visited.push(item))
        const inside = [...expected.values()].filter(
          ({ x, y }) => Math.min(x, y) >= -64 && Math.max(x, y) < end,
        )
        expect(namesOf(visited)).toEqual(namesOf(inside))
      }
    }),
    { seed: 1, numRuns: 5 },
  )
})
