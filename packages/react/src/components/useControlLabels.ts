import { CONTROL_LABELS } from './controlLabels'
import { useLabels } from './labels'

/** A group of labels may be replaced in part, so that a later release can add to it. */
export function useControlLabels(): typeof CONTROL_LABELS {
  const labels: Record<string, unknown> = { ...useLabels(CONTROL_LABELS) }
  for (const [name, group] of Object.entries(CONTROL_LABELS))
    if (typeof group === 'object') labels[name] = { ...group, ...(labels[name] as object) }
  return labels as typeof CONTROL_LABELS
}
