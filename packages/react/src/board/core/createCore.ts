import { resolveTuning, SimpleStepper } from '@engine/steppers'
import { inThread } from '../../runner/connection'
import { Driver } from '../../runner/driver'
import { Runner } from '../../runner/runner'
import { SMALL } from '../../runner/weight'
import { CameraControl } from './camera/cameraControl'
import { View } from './camera/view'
import { keepDocument } from './commit'
import type { Core, Loader } from './core'
import { refresh, requestFrame } from './frames'
import { initialState } from './initialState'
import type { Host } from './options/host'
import { Rules } from './options/rules'
import { UndoBudget } from './options/undoBudget'
import { Queue } from './queue/queue'
import { RunControl } from './run/runControl'
import { createRunLoop } from './run/runLoop'
import { pastesOf } from './sources'
import { createNotices } from './store/notices'
import { createStore } from './store/store'

/** Wires the core's members together. That has no side effects. */
export function createCore(host: Host, load: Loader): Core {
  const { state, document } = initialState(host.options)
  const store = createStore(state)
  const notices = createNotices(store, host)
  const queue = new Queue(notices.report, releaseIfDisposed)
  const view = new View(store, host, () => requestFrame(core))
  const run = new RunControl(store, host, notices, () => syncRunLoop())
  const driver = new Driver(document.start, {
    tuning: () => resolveTuning(host.options),
    pastes: (start) => pastesOf(core, start),
    connect: async (weight, onDeath) =>
      weight === SMALL
        ? inThread(SMALL, new Runner((setup) => new SimpleStepper(setup)))
        : (await load.full()).connect(weight, onDeath),
    onDeath(error) {
      run.halt(error)
      queue.background(() => refresh(core))
    },
  })
  const core: Core = {
    host,
    store,
    notices,
    queue,
    view,
    run,
    driver,
    load,
    rules: new Rules(host),
    undoBudget: new UndoBudget(host),
    camera: new CameraControl(store, host, view, () => requestFrame(core)),
    ...keepDocument(document, () => core),
  }
  const syncRunLoop = createRunLoop(core)

  async function releaseIfDisposed(): Promise<void> {
    if (!host.disposed) return
    await driver.save().catch(notices.report)
    driver.release()
  }

  return core
}
