import type { PatternData } from '@engine/pattern'
import type { Shared } from '../board/core/core'
import { readableScript } from '../script/placed'

/** This is asked at every frame. */
const known = /* @__PURE__ */ new WeakMap<PatternData, boolean | undefined>()

/** Whether a script's VIEWONLY holds. It does not where the host lets users draw, or has a say in the run. */
export function isViewOnly({ store, host, rules, document }: Shared): boolean {
  const { running, defaultRunning, generation } = host.options
  const hostRuns = defaultRunning || (running ?? generation) !== undefined
  if (hostRuns || !store.getState().readOnly) return false
  const { start } = document()
  if (!known.has(start)) known.set(start, readableScript(start, rules.families)?.viewOnly)
  return Boolean(known.get(start))
}
