import type { LifeError } from '@engine/errors'
import { toLifeError } from '../../../runner/toLifeError'
import type { Host } from '../options/host'
import type { Store } from './store'

/** Keeps the state's `error` true: it shows the last failure, until the action that failed succeeds. */
export interface Notices {
  /** Shows a failure that has no caller. Work that was cancelled has not failed. */
  report(error: unknown): void
  /** Gives the failure as a LifeError, and remembers which action it came from. */
  failed(action: string, error: unknown): LifeError
  succeeded(action: string): void
}

export function createNotices(store: Store, host: Host): Notices {
  const actions = new WeakMap<LifeError, string>()
  return {
    report(cause) {
      const error = toLifeError(cause)
      if (error === store.getState().error || error.code === 'cancelled') return
      store.showError(error)
      host.emit('onError', error)
    },
    failed(action, cause) {
      const error = toLifeError(cause)
      // A dead worker fails all the work under way with the same error. The first action to fail keeps it.
      actions.set(error, actions.get(error) ?? action)
      return error
    },
    succeeded(action) {
      const { error } = store.getState()
      if (error && actions.get(error) === action) store.showError(null)
    },
  }
}

/** These are one action, since any of them shows that the board can move in time again. */
const TIME = /^(play|step|stepBack|goTo|reset)$/

/** Wraps each command, so that it first calls `beforeEach`, and tells the notices how it ended. */
export function watched<Commands extends object>(
  commands: Commands,
  notices: Notices,
  beforeEach: () => void,
): Commands {
  const watch = (action: string, command: (...args: unknown[]) => unknown) => {
    const succeed = (value: unknown): unknown => (notices.succeeded(action), value)
    const fail = (error: unknown): never => {
      throw notices.failed(action, error)
    }
    return (...args: unknown[]): unknown => {
      beforeEach()
      try {
        const result = command(...args)
        return result instanceof Promise ? result.then(succeed, fail) : succeed(result)
      } catch (error) {
        return fail(error)
      }
    }
  }
  const entries = Object.entries(commands).map(([name, command]) => [
    name,
    watch(TIME.test(name) ? 'time' : name, command),
  ])
  return Object.fromEntries(entries)
}
