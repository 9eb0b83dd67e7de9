import {
  soupTree,
  type CellTree,
  type Pattern,
  type PatternData,
  type SoupOptions,
} from '@engine/pattern'
import type { Rect } from '@engine/topology'
import type { Call } from '../../runner/connection'
import { LIGHT_CELLS } from '../../runner/weight'
import type { formatPatternData } from '../../runner/format'
import { readAtOnce, type PatternSource } from '../document/readAtOnce'
import type { Progress } from '../store/progress'

/** Work on cells that needs no board, so that what is heavy can be done elsewhere. */
export interface Jobs {
  /** Lends a runner off the main thread. With a task, the work shows progress and can be cancelled. */
  borrow(task?: Progress['task']): Call
  loadFormats(): Promise<{ formatPatternData: typeof formatPatternData }>
}

export async function readSource(jobs: Jobs, source: PatternSource): Promise<PatternData> {
  return (
    readAtOnce(source) ?? jobs.borrow('load')('read', source as Exclude<PatternSource, Pattern>)
  )
}

export async function makeSoup(
  jobs: Jobs,
  region: Rect,
  { density, seed }: SoupOptions,
  task: Progress['task'],
): Promise<CellTree> {
  return region.width * region.height > 4 * LIGHT_CELLS
    ? jobs.borrow(task)('soup', region, { density, seed })
    : soupTree(region, { density, seed })
}
