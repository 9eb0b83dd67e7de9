import { createPattern } from 'lifeboard/engine'

/** Throws the first mistake in any of the named rules. It brings every family, and so loads on demand. */
export function checkRules(names: string[], ruleFiles: string[]): void {
  for (const rule of names) createPattern({ cells: [], rule, ruleFiles })
}
