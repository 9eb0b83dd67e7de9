import { crop } from '../../pattern/crop'
import { overlay } from '../../pattern/overlay'
import type { PatternData } from '../../pattern/pattern'
import { cellsOf, NO_CELLS } from '../../pattern/tree'
import { stage, type Work } from '../../pattern/work'
import type { Rule } from '../../rules/rule'
import type { StepperFactory } from '../../steppers/stepper'
import { grown, overlaps } from '../../topology/rect'
import { findPeriod } from '../findPeriod'
import { inPlace, slowBehaviour, type FoundObject, type Survey } from './objects'

/** A board with more unsettled regions is boiling, and a larger group of them is no spaceship. */
const MOST = { regions: 64, cells: 1000 }
/** How many cells a spark may trail behind its spaceship. */
const TRAIL = 24

/** Some spaceships trail a spark that never touches them, and repeat only together with it. */
export function* joinSparks(
  found: Survey,
  pattern: PatternData,
  rule: Rule,
  generations: number,
  createStepper: StepperFactory,
): Work<Survey> {
  const unsettled = only(found, (object) => !object.apgcode)
  const count = unsettled.reduce((sum, [{ length }, places]) => sum + length * places.length, 0)
  if (count < 2 || count > MOST.regions) return found
  const settled = only(found, (object) => Boolean(object.apgcode))

  function* asShip(group: FoundObject[]): Work<FoundObject | undefined> {
    const tree = group.reduce(
      (cells, { bounds }) => overlay(cells, crop(pattern.tree, bounds), 'draw'),
      NO_CELLS,
    )
    if (group.length < 2 || !tree.bounds || tree.population > MOST.cells) return undefined
    const flight = yield* findPeriod({ ...pattern, tree }, generations, createStepper)
    if (!flight?.dx && !flight?.dy) return undefined
    // What lies within these boxes has been counted already.
    const isInside = (object: FoundObject): boolean =>
      group.some(({ bounds }) => overlaps(bounds, object.bounds))
    if (inPlace(settled).some(isInside)) return undefined
    const ship = yield* slowBehaviour([...cellsOf(tree)], rule, generations, createStepper)
    return ship.apgcode ? { ...ship, bounds: tree.bounds } : undefined
  }

  const objects: FoundObject[] = []
  for (const group of nearOneAnother(inPlace(unsettled))) {
    const ship = yield* stage(asShip(group), 1, 1)
    objects.push(...(ship ? [ship] : group))
  }
  return [...settled, [objects, [{ x: 0, y: 0 }]]]
}

const only = (found: Survey, isWanted: (object: FoundObject) => boolean): Survey =>
  found.map(([objects, places]) => [objects.filter(isWanted), places])

function nearOneAnother(objects: FoundObject[]): FoundObject[][] {
  return objects.reduce((groups: FoundObject[][], object) => {
    const isNear = (group: FoundObject[]): boolean =>
      group.some(({ bounds }) => overlaps(bounds, grown(object.bounds, TRAIL)))
    return [...groups.filter((group) => !isNear(group)), [...groups.filter(isNear).flat(), object]]
  }, [])
}
