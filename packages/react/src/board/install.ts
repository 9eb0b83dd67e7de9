import { sameGrid } from '@engine/topology/grid'
import type { PatternData } from '@engine/pattern/pattern'
import { overlaps } from '@engine/topology/rect'
import { parseRule } from '@engine/rules/parseRule'
import { placePattern } from '@engine/rules/world'
import { constrain, viewportFor, visibleRect, type Camera } from '../view/camera'
import type { Core } from './core'
import { overview, showing, type Home } from './framing'
import type { Moment } from './history'
import { describePattern, type BoardState } from './state'

interface Arrival {
  /** Called once the cells are in place, to note the change in the history. */
  commit: () => void
  /** Without it, the camera stays, unless the grid is new or every cell would be out of sight. */
  camera?: Home | 'stay'
  changes?: Partial<BoardState>
}

/** A moment at which a new run starts. */
export const startingAt = (
  pattern: PatternData,
  { fills, gridAsked }: Pick<Moment, 'fills' | 'gridAsked'>,
): Moment => ({
  pattern,
  origin: pattern,
  end: pattern.generation,
  fills: fills && pattern.grid !== undefined,
  gridAsked,
  selection: null,
})

export function homeCamera(
  core: Core,
  home: Home,
  subject: Pick<BoardState, 'grid' | 'bounds' | 'fills' | 'cellSize'>,
): Camera {
  const stretches = subject.grid && !subject.fills && core.options.cellSize === undefined
  const maxZoom = stretches ? Infinity : subject.cellSize
  const camera =
    home === 'overview' ? overview(subject, core.size, maxZoom) : showing(home, core.size)
  return constrain(camera, subject.grid)
}

/** Replaces the board's cells, rule and grid. Every load, reshape, undo and redo ends here. */
export async function install(core: Core, wanted: Moment, arrival: Arrival): Promise<void> {
  const before = core.state
  const rule = agreeOnRule(core, wanted.pattern.rule ?? before.rule)
  const moment =
    rule === wanted.pattern.rule
      ? wanted
      : startingAt(placePattern(wanted.pattern, rule, wanted.pattern.grid), wanted)
  const { pattern, origin, end, fills, selection } = moment
  await core.driver.open(pattern, origin)
  core.gridAsked = moment.gridAsked
  arrival.commit()

  const changes = {
    ...describePattern(pattern),
    fills,
    selection,
    timeline: { start: origin.generation, end },
    settled: null,
    inspection: null,
    warnings: pattern.warnings,
    error: null,
    ...arrival.changes,
  }
  const { bounds } = pattern.tree
  const inSight = !bounds || overlaps(bounds, visibleRect(before.camera, core.size))
  const home =
    arrival.camera ??
    (sameGrid(before.grid ?? undefined, pattern.grid) && inSight ? 'stay' : 'overview')
  if (home !== 'stay') core.home = home
  const moved = home !== 'stay' && {
    camera: homeCamera(core, home, { ...before, ...changes, bounds }),
  }
  const { camera } = moved || core.state
  const frame = await core.driver.frame(viewportFor(camera, core.size, changes.grid))
  await core.show(frame, { ...changes, ...moved })
  if (rule !== before.rule && !core.controls('rule')) core.tell('onRuleChange', rule)
}

/** The rule to go on with. A parent that controls it is asked first, so no cell runs under the wrong one. */
export function agreeOnRule(core: Core, wanted: string): string {
  const present = core.state.rule
  const parentsRule = (): string => parseRule(core.options.rule ?? wanted).rule.name
  if (wanted === present || !core.controls('rule') || wanted === parentsRule()) return wanted
  core.parent?.answering(() => core.tell('onRuleChange', wanted))
  return parentsRule()
}

/** Frames the camera's subject again, as a new size of view calls for. */
export async function goHome(core: Core): Promise<void> {
  // A pattern on the plane has moved on since it was framed, and so is not framed again.
  const { home, state } = core
  if (home && (state.grid || home !== 'overview'))
    core.set({ camera: homeCamera(core, home, state) })
  await core.refresh()
}
