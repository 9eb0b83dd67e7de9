import { CONTROL_LABELS } from './controlLabels'
import { useLabels, type Labels } from './labels'

/**
 * The words that controls share, and any of a control's own. A group of labels may be replaced in
 * part, so that a later release can add to it.
 */
export function useControlLabels<Own extends Labels = object>(
  own?: Own,
): typeof CONTROL_LABELS & Own {
  const defaults = { ...CONTROL_LABELS, ...own }
  const labels: Record<string, unknown> = { ...useLabels(defaults) }
  for (const [name, group] of Object.entries(defaults))
    if (typeof group === 'object') labels[name] = { ...group, ...(labels[name] as object) }
  return labels as typeof CONTROL_LABELS & Own
}
