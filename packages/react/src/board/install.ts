import { sameGrid } from '@engine/grid/topology'
import type { PatternData } from '@engine/pattern/pattern'
import { parseRule } from '@engine/rules/parseRule'
import { reshapePattern } from '@engine/setup'
import { constrain, viewportFor, type Camera } from '../view/camera'
import type { Core } from './core'
import { overview } from './framing'
import type { Moment } from './history'
import { describePattern, type BoardState } from './state'

interface Arrival {
  /** Called once the cells are in place, to note the change in the history. */
  commit: () => void
  /** Without it, the camera stays, unless the grid is new. */
  camera?: Camera | 'home' | 'stay'
  changes?: Partial<BoardState>
}

/** A moment at which a new run starts. */
export const startingAt = (pattern: PatternData, fills: boolean): Moment => ({
  pattern,
  origin: pattern,
  end: pattern.generation,
  fills: fills && pattern.grid !== undefined,
  selection: null,
})

/** Where the camera starts: on the whole board, or on the pattern. */
export function homeCamera(
  core: Core,
  subject: Pick<BoardState, 'grid' | 'bounds' | 'fills' | 'cellSize'>,
): Camera {
  const stretches = subject.grid && !subject.fills && core.options.cellSize === undefined
  return constrain(
    overview(subject, core.size, stretches ? Infinity : subject.cellSize),
    subject.grid,
  )
}

/** Replaces the board's cells, rule and grid. Every load, reshape, undo and redo ends here. */
export async function install(core: Core, wanted: Moment, arrival: Arrival): Promise<void> {
  const moment = underParentsRule(core, wanted)
  const { pattern, origin, end, fills, selection } = moment
  await core.driver.open(pattern, origin)
  arrival.commit()
  if (moment !== wanted) core.awaitingRule = wanted

  const before = core.state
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
  const { camera: request = sameGrid(before.grid ?? undefined, pattern.grid) ? 'stay' : 'home' } =
    arrival
  if (request !== 'stay') core.cameraAtHome = request === 'home'
  const subject = { ...before, ...changes, bounds: pattern.tree.bounds }
  const camera =
    request === 'home' ? homeCamera(core, subject) : request === 'stay' ? before.camera : request
  const frame = await core.driver.frame(viewportFor(camera, core.size, changes.grid))
  await core.show(frame, { ...changes, ...(request !== 'stay' && { camera }) })
}

/** Tells the parent of a rule that a command, a file or an undo has brought. */
export async function installAndTell(core: Core, moment: Moment, arrival: Arrival): Promise<void> {
  const { rule } = core.state
  await install(core, moment, arrival)
  const wanted = moment.pattern.rule
  if (wanted && wanted !== rule) core.options.onRuleChange?.(wanted)
}

/** A controlled rule changes only through the parent, so until then the cells run under that one. */
function underParentsRule(core: Core, moment: Moment): Moment {
  const { pattern } = moment
  if (!core.controls('rule')) return moment
  const { name } = parseRule(core.options.rule as string).rule
  if (name === pattern.rule) return moment
  const reshaped = reshapePattern(pattern, name, pattern.grid)
  const notice = `The pattern is meant for ${pattern.rule}, but runs under ${name} here.`
  const warnings = [...pattern.warnings, notice, ...reshaped.warnings]
  return startingAt({ ...reshaped, warnings }, moment.fills)
}
