import type { Host } from '../options/host'
import type { Notices } from '../store/notices'
import type { Store } from '../store/store'

/** Decides whether the board runs. A parent may control that, and a board that nobody can see rests. */
export class RunControl {
  readonly #visible = new Map<object, boolean>()
  #asked?: boolean

  /** `sync` starts, stops or reschedules the run loop. */
  constructor(
    private readonly store: Store,
    private readonly host: Host,
    private readonly notices: Notices,
    readonly sync: () => void,
  ) {}

  /** Starts or stops the run, or asks the parent to. */
  set(running: boolean): void {
    const { store, host } = this
    const controlled = host.controls('running')
    // A parent may not have answered the last request yet, and then the state is out of date.
    if (running === store.getState().running && !(controlled && this.#asked === !running)) return
    this.#asked = running
    if (!controlled || host.options.running === running) this.impose(running)
    host.emit('onRunningChange', running)
  }

  /** Starts or stops the run without asking. */
  impose(running: boolean): void {
    this.store.setRunning(running)
  }

  /** Stops the run over a failure. */
  halt(cause: unknown): void {
    this.set(false)
    this.notices.report(this.notices.failed('time', cause))
  }

  /** Says whether an element that shows the board can be seen. `undefined` forgets the element. */
  setVisible(element: object, visible: boolean | undefined): void {
    if (visible === undefined) this.#visible.delete(element)
    else this.#visible.set(element, visible)
    this.sync()
  }

  /** Whether there are frames to make. */
  isDue(): boolean {
    const { store, host } = this
    const isSeen = this.#visible.size === 0 || [...this.#visible.values()].includes(true)
    // Other boards may be following the generation that this one gives its parent.
    return store.getState().running && !host.disposed && (isSeen || host.controls('generation'))
  }
}
