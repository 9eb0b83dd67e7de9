import type { FoundObject } from '@engine/analysis'
import type { LatticeName } from '@engine/topology'
import { motionLabel } from './identityLabel'
import { unnamedObjectLabel } from './outcomeLabel'

/** The words of `<ObjectLabels>`. */
export const OBJECT_LABELS = {
  objectName: ({ name, apgcode }: FoundObject): string => name ?? unnamedObjectLabel(apgcode ?? ''),
  objectFacts: ({ period, dx, dy }: FoundObject, lattice?: LatticeName): string =>
    dx || dy
      ? `Spaceship, period ${period}, ${motionLabel(dx, dy, period, lattice)}`
      : period > 1
        ? `Oscillator, period ${period}`
        : 'Still life',
  objectDiscovery: (discoverer: string, year?: number): string =>
    `Found by ${discoverer}${year ? ` in ${year}` : ''}`,
}
