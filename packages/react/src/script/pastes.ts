import { crop, overlay, type CellTree, type PatternData } from '@engine/pattern'
import { gridRect } from '@engine/topology'
import type { Pastes } from '../runner/driver'
import type { Anchor } from './anchor'
import { shifted } from './clips'
import { moved, type Clip, type Paste, type Schedule } from './script'

/** The first of a schedule's generations from this one on, or Infinity. */
function nextOf(schedule: Schedule, from: number): number {
  if (Array.isArray(schedule)) return schedule.find((each) => each >= from) ?? Infinity
  const { first, every, last } = schedule
  const next = first + every * Math.max(0, Math.ceil((from - first) / every))
  return next <= last ? next : Infinity
}

/** By halves, so that thousands of pastes do not each rebuild the whole. */
function merged(trees: CellTree[], mode: 'draw' | 'flip'): CellTree {
  if (trees.length === 1) return trees[0]
  const half = trees.length >> 1
  return overlay(merged(trees.slice(0, half), mode), merged(trees.slice(half), mode), mode)
}

/** Pastes clips in their order. */
function pasted(ground: CellTree, clips: (Clip & Pick<Paste, 'mode'>)[]): CellTree {
  let batch: CellTree[] = []
  for (const [index, { mode, tree, box }] of clips.entries()) {
    if (mode === 'COPY' || mode === 'AND')
      ground = overlay(ground, overlay(crop(ground, box), tree, 'erase'), 'erase')
    if (mode === 'AND') continue
    batch.push(tree)
    if (mode !== 'COPY' && clips[index + 1]?.mode === mode) continue
    const how = mode === 'XOR' ? 'flip' : 'draw'
    ground = overlay(ground, merged(batch, how), how)
    batch = []
  }
  return ground
}

/** A script's pastes, in the board's coordinates and generations. */
export function pastesAt(pastes: Paste[], anchor: Anchor): Pastes {
  const schedules = [...new Set(pastes.map(({ schedule }) => schedule))]

  function into(cells: PatternData): PatternData {
    const time = cells.generation - anchor.generation
    const due = new Set(schedules.filter((schedule) => nextOf(schedule, time) === time))
    const clips = pastes
      .filter(({ schedule }) => due.has(schedule))
      .map(({ mode, schedule, delta, ...clip }) => {
        const repeats = Array.isArray(schedule) ? 0 : (time - schedule.first) / schedule.every
        return { mode, ...shifted(clip, moved(anchor.cells, delta, repeats)) }
      })
    const tree = pasted(cells.tree, clips)
    return { ...cells, tree: cells.grid ? crop(tree, gridRect(cells.grid)) : tree }
  }

  return {
    into,
    after(generation) {
      const from = generation - anchor.generation + 1
      return anchor.generation + Math.min(...schedules.map((each) => nextOf(each, from)))
    },
  }
}
