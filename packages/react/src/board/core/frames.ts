import { sameViewport, type Frame } from '../../runner/frame'
import type { Core } from './core'
import type { FrameChanges } from './store/store'

/** Shows the present cells as the view now needs them. */
export async function refresh(core: Core): Promise<void> {
  await show(core, await core.driver.frame(core.view.request()))
}

/** The same, once a camera that follows the cells has found them. Otherwise it moves only with time. */
export function catchUp(core: Core): Promise<void> {
  const state = core.store.getState()
  if (state.following && state.bounds)
    core.store.moveCamera(core.camera.following(state.bounds, state))
  return refresh(core)
}

/** Queues a refresh, which is skipped if the frame on show still covers the view. */
export function requestFrame(core: Core): void {
  const { queue, store, view } = core
  async function coverView(): Promise<void> {
    const [frame, { viewport, depth }] = [store.frame(), view.request()]
    if (frame?.depth !== depth || !sameViewport(frame.viewport, viewport)) await refresh(core)
  }
  queue.background(coverView, 'upkeep', requestFrame)
}

/** Puts a frame in the store, in one update with the changes that led to it, and tells the host. */
export async function show(
  { store, host, view, camera, driver, load }: Core,
  frame: Frame,
  changes: FrameChanges = {},
  beforeCallbacks?: () => void,
): Promise<void> {
  const { generation, population, bounds } = frame
  const next = { ...store.getState(), ...changes }
  // A runner that dies in either of these reports that itself, and the changes must still be shown.
  if (next.following && bounds && generation !== next.generation) {
    changes = { ...changes, camera: camera.following(bounds, next) }
    const request = view.request(changes.camera, next)
    if (!sameViewport(request.viewport, frame.viewport))
      frame = await driver.frame(request).catch(() => frame)
  }
  if (next.inspection) {
    const { x, y } = next.inspection
    const fresh = await (await load.full()).inspectionOf(x, y).catch(() => null)
    changes = { ...changes, inspection: store.getState().inspection && fresh }
  }

  const before = { ...store.getState(), ...changes }
  const settled = frame.settled && (before.settled ?? frame.settled)
  store.showFrame(frame, { ...changes, settled })
  beforeCallbacks?.()
  if (generation !== before.generation) host.emit('onGeneration', { generation, population })
  if (settled && !before.settled) host.emit('onSettle', settled)
}
