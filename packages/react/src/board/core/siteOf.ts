import type { Core } from './core'
import type { Site } from './document/site'

export function siteOf({ store, host, view, rules, document }: Core): Site {
  const { cellSize, camera } = store.getState()
  const { keepGrid } = host.options
  return { size: view.measured, cellSize, camera, keepGrid, rules: rules.context(document().start) }
}
