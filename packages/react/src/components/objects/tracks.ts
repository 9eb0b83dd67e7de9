// Each finding lists objects afresh. A track is one object followed from finding to finding, which is
// what keeps its label from blinking or jumping.
import type { FoundObject } from '@engine/analysis'
import { grown, sameGrid, wrapCell, type Grid, type Point, type Rect } from '@engine/topology'
import type { BoardState } from '../../board/core/store/state'
import { boxAt, middleCell, type Sighting } from './sighting'

/** An object has settled if nothing disturbs it for this long. It is also the longest period that is named. */
export const CALM_GENERATIONS = 64
/** A board may step back this far before an object's first finding, and keep its label until the next. */
const STEPS_BACK = 16

export interface Track {
  /** The first sighting, which stands for the object for as long as it is followed. */
  readonly sighting: Sighting & { readonly id: number }
  /** It is sure to be there before this generation, even if a finding has foreseen its end. */
  readonly sureUntil: number
  /** A running board names only what it has found twice, since the rest may be gone in a moment. */
  readonly named: boolean
}

/** The settled objects near the view at one generation. */
export interface Finding {
  readonly objects: readonly FoundObject[]
  readonly generation: number
}

let lastId = 0

const areaOf = ({ bounds }: FoundObject): number => bounds.width * bounds.height

function cellsIn({ x: left, y: top, width, height }: Rect): Point[] {
  const cells: Point[] = []
  for (let y = Math.floor(top); y < top + height; y++)
    for (let x = Math.floor(left); x < left + width; x++) cells.push({ x, y })
  return cells
}

/** The tracks after a finding, oldest first. Among new ones, the largest come first. */
export function afterFinding(
  tracks: readonly Track[],
  { objects, generation }: Finding,
  now: { generation: number; grid: Grid | null },
): Track[] {
  function keyOf({ apgcode }: FoundObject, cell: Point): string {
    const { x, y } = wrapCell(now.grid ?? undefined, cell.x, cell.y) ?? cell
    return `${apgcode} ${x} ${y}`
  }
  const unclaimed = new Map(objects.map((each) => [keyOf(each, middleCell(each.bounds)), each]))
  function claim(sighting: Sighting): boolean {
    const box = boxAt(sighting, generation, now.grid)
    const claimAt = (cell: Point): boolean => unclaimed.delete(keyOf(sighting.object, cell))
    // The middle of anything but a still life may shift from phase to phase.
    return claimAt(middleCell(box)) || (sighting.object.period > 1 && cellsIn(box).some(claimAt))
  }
  const sureUntil = generation + CALM_GENERATIONS
  const isSure = (track: Track): boolean =>
    track.named && track.sighting.generation <= generation && now.generation < track.sureUntil
  const kept = tracks.flatMap((track) =>
    claim(track.sighting) ? { ...track, sureUntil, named: true } : isSure(track) ? track : [],
  )
  const added = [...unclaimed.values()]
    .sort((a, b) => areaOf(b) - areaOf(a))
    .map((object) => ({
      sighting: { id: ++lastId, object, generation },
      sureUntil,
      named: generation === now.generation,
    }))
  return [...kept, ...added]
}

/** The tracks that outlast an edit, or a move back in time. */
export function afterChange(
  tracks: readonly Track[],
  now: BoardState,
  before: BoardState,
): readonly Track[] {
  if (now.revision === before.revision) {
    if (now.generation >= before.generation) return tracks
    return tracks.filter(({ sighting }) => sighting.generation <= now.generation + STEPS_BACK)
  }
  const sameWorld =
    now.rule === before.rule && sameGrid(now.grid ?? undefined, before.grid ?? undefined)
  if (!sameWorld || now.generation !== before.generation) return []
  const isUntouched = ({ sighting }: Track): boolean =>
    cellsIn(grown(boxAt(sighting, now.generation, now.grid), 1)).every(
      ({ x, y }) => now.cellAt(x, y) === before.cellAt(x, y),
    )
  return tracks.filter(isUntouched).map((track) => ({ ...track, sureUntil: -Infinity }))
}
