import { CONTROL_LABELS } from '../../components/controlLabels'
import { useLabels } from '../../components/labels'
import { LIBRARY_LABELS } from '../../components/libraryLabels'

export const useLibraryLabels = (): typeof CONTROL_LABELS & typeof LIBRARY_LABELS =>
  useLabels({ ...CONTROL_LABELS, ...LIBRARY_LABELS })
