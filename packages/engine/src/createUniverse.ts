import { everyStepper } from './steppers/everyStepper'
import { openUniverse, type Universe, type UniverseOptions } from './universe'

/** Makes a universe, or throws a LifeError that says what is wrong with the options. */
export function createUniverse(options: UniverseOptions = {}): Universe {
  return openUniverse(options, everyStepper)
}
