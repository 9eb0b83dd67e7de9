import { publicWarnings } from '@engine/formats'
import { LIFE, placePattern } from '@engine/rules'
import { finite, overlaps, sameGrid } from '@engine/topology'
import { visibleRect } from './camera/camera'
import type { Core } from './core'
import type { Change, Moment } from './document/change'
import { describe, firstGeneration, withStart, type Document } from './document/document'
import { show } from './frames'
import type { FrameChanges } from './store/store'

/** Holds a board's document, where nothing but `commit` can replace it. */
export function keepDocument(
  current: Document,
  core: () => Core,
): Pick<Core, 'document' | 'commit'> {
  return {
    document: () => current,
    commit: (next, change) => commit(core(), next, change, (document) => (current = document)),
  }
}

/** Keeps the undo step, moves the camera, shows the result in one update, and tells the host. */
async function commit(
  core: Core,
  proposed: Document,
  { cause, camera, at }: Change,
  replace: (document: Document) => void,
): Promise<void> {
  const { store, host, rules, view, driver, undoBudget, load } = core
  const previous = core.document()
  const { document, cells, end, selection } = await agreed(core, proposed, at)
  const direction = cause === 'undo' || cause === 'redo' ? cause : undefined
  const newRun = document.start !== previous.start
  const undoable = direction || (newRun && cause !== 'setup' && cause !== 'resize')
  const recordUndoStep =
    undoable && undoBudget.bytes > 0 && (await (await load.full()).prepareUndoStep(direction))

  const before = store.getState()
  const subject = {
    ...describe(document, rules.families),
    ...(cause === 'cells' && { about: before.about }),
    cellSize: document.cellSize ?? before.cellSize,
    bounds: cells.tree.bounds,
  }
  const inSight = !subject.bounds || overlaps(subject.bounds, visibleRect(before.camera, view.size))
  const keepsGrid = sameGrid(finite(previous.start.grid), finite(document.start.grid))
  const wanted = camera ?? (keepsGrid && inSight ? 'stay' : 'overview')
  // The same cells cover another area on another lattice, so the camera frames them again.
  const home =
    (wanted === 'stay' && subject.lattice !== before.lattice && core.camera.home) || wanted
  const moved = home === 'stay' ? undefined : { camera: view.cameraAt(home, subject) }

  // This is the last step that can fail.
  const frame = await driver.open(cells, document.start, view.request(moved?.camera, subject))
  replace(document)
  if (recordUndoStep) recordUndoStep()
  if (home !== 'stay') core.camera.setHome(home)
  const edited =
    newRun || document.gridFrom !== previous.gridFrom || document.cellSize !== previous.cellSize
  const changes: FrameChanges = {
    ...subject,
    ...moved,
    selection,
    drawState: before.drawState < subject.states ? before.drawState : 1,
    revision: before.revision + Number(edited),
    timeline: { start: firstGeneration(document), end },
    ...(newRun && { settled: null }),
    ...(newRun && cause !== 'cells' && { inspection: null }),
    // Nobody asked for a resize, so it must not hide an error or a warning.
    ...((direction || (newRun && cause !== 'resize')) && {
      error: null,
      ...publicWarnings(direction ? [] : cells.warnings),
    }),
  }
  await show(core, frame, changes, () => edited && host.emit('onEdit', { cause }))
  const { rule } = subject
  if (rule !== before.rule && !host.controls('rule')) host.emit('onRuleChange', rule)
}

/** The moment to go to. If a parent that controls the rule keeps its own, the cells land under that. */
async function agreed(
  { rules, document }: Core,
  next: Document,
  at?: Change['at'],
): Promise<Moment> {
  const { start } = next
  const moment = { cells: start, end: start.generation, selection: null, ...at, document: next }
  const present = document().start
  const rule = await rules.agreeOn(start.rule ?? LIFE, present)
  if (rule === start.rule) return moment
  const cells = placePattern(moment.cells, rule, start.grid, rules.context(present))
  return { document: withStart(next, cells), cells, end: cells.generation, selection: null }
}
