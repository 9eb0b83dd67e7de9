import { CellWriter, cellsOf } from '@engine/pattern'
import type { Rule } from '@engine/rules'
import { grown } from '@engine/topology'
import type { Clip } from './script'

/** How many neighbours all of a script's clips may look at. They are run on the main thread. */
const MAX_WORK = 2 ** 27
/** What a generation costs besides, however few its cells. */
const STEP_WORK = 2 ** 14

/** Runs a script's clips by themselves. It gives nothing for a run that is too long. */
export function clipEvolver(rule: Rule): (clip: Clip, generations: number) => Clip | undefined {
  const { range } = rule
  const known = new Map<Clip, Clip[]>()
  let work = 0

  function stepped({ tree, box }: Clip, generation: number): Clip | undefined {
    const area = grown(tree.bounds ?? box, 2 * range, 2 * range)
    const { width, height } = area
    if ((work += STEP_WORK + width * height * (2 * range + 1) ** 2) > MAX_WORK) return undefined
    const cells = new Uint8Array(width * height)
    for (const [x, y, state] of cellsOf(tree)) cells[(y - area.y) * width + x - area.x] = state
    const writer = new CellWriter()
    for (let row = range; row < height - range; row++) {
      for (let column = range; column < width - range; column++) {
        const place = { x: area.x + column, y: area.y + row }
        const state = rule.next(cells, row * width + column, width, generation, place)
        if (state) writer.run(place.x, place.y, 1, state)
      }
    }
    const next = writer.finish()
    return { tree: next, box: next.bounds ?? box }
  }

  return (clip, generations) => {
    const run = known.get(clip) ?? [clip]
    known.set(clip, run)
    while (run.length <= generations) {
      const next = stepped(run[run.length - 1], run.length - 1)
      if (!next) return undefined
      run.push(next)
    }
    return run[generations]
  }
}
