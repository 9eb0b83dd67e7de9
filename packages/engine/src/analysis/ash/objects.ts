import { treeOf } from '../../pattern/cellWriter'
import { patternData } from '../../pattern/pattern'
import type { Cell } from '../../pattern/tree'
import type { Work } from '../../pattern/work'
import { latticeOf } from '../../rules/latticeOf'
import { ruleOf } from '../../rules/parseRule'
import { LIFE, type Rule } from '../../rules/rule'
import type { StepperFactory } from '../../steppers/stepper'
import type { Grid } from '../../topology/grid'
import { containsRect, grown, type Rect } from '../../topology/rect'
import { wrapCell, type Point } from '../../topology/wrap'
import { canonicalApgcode, leastEncoding, lesser, prefixOf } from '../apgcode'
import { cellBounds } from '../cellBounds'
import { findPeriod } from '../findPeriod'
import { inReadingOrder } from '../islands'
import { nameOf } from '../names/nameOf'
import { shapeKey, ShapeMemo } from '../shapeMemo'
import { isPlainTorus, unwrapCells } from '../unwrap'
import { GroupedRun } from './groupedRun'
import type { Separation } from './separate'

/** An object in its place, or a region that has not settled. */
export interface FoundObject {
  /** The canonical apgcode, or null for a region that has not settled. */
  readonly apgcode: string | null
  /** Its name in the catalogue or the Lexicon, if it runs as it does in Life. */
  readonly name?: string
  /** The box round its present cells. One that straddles a joined edge reaches past the board. */
  readonly bounds: Rect
  /** Generations until its shape comes back: 1 for a still life, and 0 if it has not settled. */
  readonly period: number
  /** Cells that it moves rightward in one period. */
  readonly dx: number
  /** Cells that it moves downward in one period. */
  readonly dy: number
}

/** Some objects, and each place that their bounds are counted from. */
export type Survey = [objects: FoundObject[], places: Point[]][]

/** Each copy of each object, with its bounds on the board. */
export const inPlace = (found: Survey): FoundObject[] =>
  found.flatMap(([objects, places]) =>
    objects.flatMap(({ bounds, ...object }) =>
      places.map(({ x, y }) => ({
        ...object,
        bounds: { ...bounds, x: x + bounds.x, y: y + bounds.y },
      })),
    ),
  )

type Behaviour = Omit<FoundObject, 'bounds'>

const UNSETTLED: Behaviour = { apgcode: null, period: 0, dx: 0, dy: 0 }
/** Nearly all of ash repeats within this, which is sooner seen than a stepper is made. */
const SHORT_PERIOD = 4

const objectsOfParts = new WeakMap<Separation, FoundObject[]>()
const behaviours = new ShapeMemo<Behaviour>()

export const knownObjects = (part: Separation): FoundObject[] | undefined =>
  objectsOfParts.get(part)

/** Tells what each of a part's objects is. Their bounds are counted from the part's first cell. */
export function* describeObjects(
  part: Separation,
  rule: Rule,
  createStepper: StepperFactory,
): Work<FoundObject[]> {
  const { grid, generations } = part
  const [left, top] = part.cells[0]
  const objects: FoundObject[] = []
  for (const object of part.objects) {
    const cells = grid ? unwrapCells(object, grid).toSorted(inReadingOrder) : object
    const shape = shapeKey(cells)?.concat(` ${generations}`)
    let behaviour = behaviours.get(rule, shape)
    if (!behaviour) {
      const quick = shape && quickBehaviour(cells, rule, Math.min(SHORT_PERIOD, generations))
      behaviour = quick || (yield* slowBehaviour(cells, rule, generations, createStepper))
      behaviours.set(rule, shape, behaviour)
    }
    const bounds = cellBounds(cells)
    const feelsEdges =
      grid &&
      !hasRoom(bounds, behaviour.period, grid) &&
      !runsAsOnPlane(cells, behaviour.period, rule, grid)
    objects.push({
      ...(feelsEdges ? UNSETTLED : behaviour),
      bounds: { ...bounds, x: bounds.x - left, y: bounds.y - top },
    })
  }
  objectsOfParts.set(part, objects)
  return objects
}

/** The names are Life's, so under another rule an object has one only if it runs as it would there. */
function named(
  apgcode: string,
  cells: Cell[],
  period: number,
  rule: Rule,
): Pick<Behaviour, 'apgcode' | 'name'> {
  const name = nameOf(apgcode)
  const isAsInLife = (): boolean =>
    keepInStep(new GroupedRun(cells, rule), new GroupedRun(cells, ruleOf({ rule: LIFE })), period)
  const hasName = name && (rule.name === LIFE || (!latticeOf(rule).shapeAt && isAsInLife()))
  return { apgcode, ...(hasName && { name }) }
}

/** Undefined if the cells, which are in reading order, neither die nor repeat so soon. */
function quickBehaviour(first: Cell[], rule: Rule, longestPeriod: number): Behaviour | undefined {
  const phases = [first]
  for (const run = new GroupedRun(first, rule); phases.length <= longestPeriod;) {
    run.step()
    const next = run.liveCells().sort(inReadingOrder)
    if (next.length === 0) return UNSETTLED
    if (next.length === first.length && shapeKey(next) === shapeKey(first)) {
      const [dx, dy] = [next[0][0] - first[0][0], next[0][1] - first[0][1]]
      const repetition = { period: phases.length, dx, dy }
      const least = phases.map((phase) => leastEncoding(phase, rule)).reduce(lesser)
      const apgcode = prefixOf(repetition, first.length) + least
      return { ...named(apgcode, first, phases.length, rule), ...repetition }
    }
    phases.push(next)
  }
  return undefined
}

export function* slowBehaviour(
  cells: Cell[],
  rule: Rule,
  longestPeriod: number,
  createStepper: StepperFactory,
): Work<Behaviour> {
  const object = patternData(treeOf(cells), { rule: rule.name, ruleFile: rule.file })
  const repetition = yield* findPeriod(object, longestPeriod, createStepper)
  if (!repetition) return UNSETTLED
  const apgcode = yield* canonicalApgcode(object, repetition, rule, createStepper)
  return { ...named(apgcode, cells, repetition.period, rule), ...repetition }
}

/** Whether nothing in the box could feel the board's edges, or itself across them, in one period. */
function hasRoom(bounds: Rect, period: number, grid: Grid): boolean {
  const reach = grown(bounds, period)
  const corner = isPlainTorus(grid) ? reach : { x: 0, y: 0 }
  return containsRect({ x: corner.x, y: corner.y, width: grid.columns, height: grid.rows }, reach)
}

/** A blinker is no blinker along a dead edge, nor where it touches itself round a tiny torus. */
const runsAsOnPlane = (cells: Cell[], period: number, rule: Rule, grid: Grid): boolean =>
  keepInStep(new GroupedRun(cells, rule), new GroupedRun(cells, rule, grid), period, grid)

/** Whether two runs have the same cells for so many generations, once those are laid on any board. */
function keepInStep(a: GroupedRun, b: GroupedRun, generations: number, grid?: Grid): boolean {
  const places = (run: GroupedRun): string =>
    run
      .liveCells()
      .map(([x, y]) => JSON.stringify(wrapCell(grid, x, y)))
      .sort()
      .join()
  for (let done = 0; done < generations; done++) {
    a.step()
    b.step()
    if (places(a) !== places(b)) return false
  }
  return true
}
