import { publicWarnings } from '@engine/formats'
import { finite, overlaps, sameGrid } from '@engine/topology'
import { visibleRect } from './camera/camera'
import type { Core } from './core'
import type { Change } from './document/change'
import { describe, firstGeneration, type Document } from './document/document'
import { show } from './frames'
import type { FrameChanges } from './store/store'

/** Holds a board's document, where nothing but `commit` can replace it. */
export function keepDocument(
  current: Document,
  coreOf: () => Core,
): Pick<Core, 'document' | 'commit'> {
  /** Opens the cells, moves the camera, shows the result in one update, and tells the host. */
  async function commit(
    document: Document,
    { cause, camera, at, onCommit }: Change,
  ): Promise<void> {
    const core = coreOf()
    const { store, host, rules, view, driver } = core
    const previous = current
    const { start } = document
    const { cells = start, end = start.generation, selection = null } = at ?? {}
    const newRun = start !== previous.start
    const revisits = cause === 'undo' || cause === 'redo'

    const before = store.getState()
    const subject = {
      ...describe(document, rules.families),
      ...(cause === 'cells' && { about: before.about }),
      cellSize: document.cellSize ?? before.cellSize,
      bounds: cells.tree.bounds,
    }
    const inSight =
      !subject.bounds || overlaps(subject.bounds, visibleRect(before.camera, view.size))
    const keepsGrid = sameGrid(finite(previous.start.grid), finite(start.grid))
    const wanted = camera ?? (keepsGrid && inSight ? 'stay' : 'overview')
    // The same cells cover another area on another lattice, so the camera frames them again.
    const home =
      (wanted === 'stay' && subject.lattice !== before.lattice && core.camera.home) || wanted
    const moved = home === 'stay' ? undefined : { camera: view.cameraAt(home, subject) }

    // This is the last step that can fail.
    const frame = await driver.open(cells, start, view.request(moved?.camera, subject))
    current = document
    onCommit?.()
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
      ...((revisits || cause === 'setup' || (newRun && cause !== 'resize')) && {
        error: null,
        ...publicWarnings(revisits ? [] : cells.warnings),
      }),
    }
    await show(core, frame, changes, () => edited && host.emit('onEdit', { cause }))
    const { rule } = subject
    if (rule !== before.rule && !host.controls('rule')) host.emit('onRuleChange', rule)
  }

  return { document: () => current, commit }
}
