import type { Rect } from 'lifeboard'
import { createUniverse, findObjects, type Pattern, type Universe } from 'lifeboard/engine'
import type { Birth } from './birth'

/** A hunt counts the objects of no soup that lasts longer. */
const MOST_GENERATIONS = 100_000

const distance = ({ x, y }: Rect): number => Math.hypot(x, y)

const cellsIn = (universe: Universe, { x, y, width, height }: Rect): string =>
  Array.from({ length: width * height }, (_, at) =>
    universe.get(x + (at % width), y + Math.floor(at / width)),
  ).join('')

/**
 * Settles a soup, and picks the nearest object with an apgcode. Then it runs the soup again, a period at
 * a time, to see from when that object is there for good.
 */
export function findBirth(soup: Pattern, apgcode: string): Birth | undefined {
  const [ash, run] = [createUniverse({ pattern: soup }), createUniverse({ pattern: soup })]
  try {
    ash.settle(MOST_GENERATIONS)
    const [object] = findObjects(ash.toPattern())
      .filter((each) => each.apgcode === apgcode)
      .sort((a, b) => distance(a.bounds) - distance(b.bounds))
    if (!object) return

    const { bounds: last, period, dx, dy } = object
    const cells = cellsIn(ash, last)
    let birth: Birth | undefined
    run.step(ash.generation % period)
    for (; run.generation <= ash.generation; run.step(period)) {
      const periods = (ash.generation - run.generation) / period
      const bounds = { ...last, x: last.x - dx * periods, y: last.y - dy * periods }
      if (cellsIn(run, bounds) !== cells) birth = undefined
      else birth ??= { generation: run.generation, bounds, period, dx, dy }
    }
    return birth
  } finally {
    ash.dispose()
    run.dispose()
  }
}
