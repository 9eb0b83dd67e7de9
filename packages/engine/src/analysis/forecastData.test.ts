import { expect, test } from 'vitest'
import { catalog } from '../catalog'
import { createUniverse, identify, randomSoup } from '../index'
import { unwrapPattern } from '../pattern/pattern'
import { cellsOf } from '../pattern/tree'
import { finish } from '../pattern/work'
import { everyStepper } from '../steppers/everyStepper'
import { forecastData } from './forecastData'

const rle = (id) => catalog.find((entry) => entry.id === id)!.rle
const soup = (side, seed = 1) => randomSoup({ width: side, height: side, seed })

/** Gives the forecast, once a plain run has come to the same cells. */
function checked(options) {
  const universe = createUniverse(options)
  const start = universe.toPattern()
  const { tree, ...forecast } = finish(forecastData(unwrapPattern(start), everyStepper))
  universe.step(forecast.prospect.at)
  expect([...cellsOf(tree)].join(' ')).toBe([...universe.toPattern().cells()].join(' '))
  universe.dispose()
  return { ...forecast, start }
}

test.each([
  [{ pattern: rle('r-pentomino') }],
  [{ pattern: 'o2bo$o!' }],
  [{ pattern: soup(12), columns: 20, rows: 20, topology: 'klein' }],
  [{ pattern: soup(12), columns: 30, rows: 20, topology: 'bounded', rule: 'B36/S23' }],
  [{ pattern: soup(12), rule: 'B2/S34H' }],
  [{ pattern: soup(12), rule: '23/3/5' }],
])('a board that ends is forecast as Identify tells it (%#)', (options) => {
  const { prospect, ash, start } = checked(options)
  expect({ outcome: prospect, ash }).toEqual({
    outcome: identify(start).outcome,
    ash: identify(start).ash,
  })
})

test('a gun is still growing at the horizon, and what never repeats in time is still changing', () => {
  expect(checked({ pattern: rle('gosper-glider-gun') }).prospect).toEqual({
    kind: 'growing',
    at: 5000,
  })
  expect(checked({ pattern: soup(20), rule: 'B234/S', columns: 31, rows: 29 }).prospect).toEqual({
    kind: 'changing',
    at: 5000,
  })
})

test('a heavier board is followed less far, and the heaviest not at all', () => {
  const [near, nearer, nowhere] = [400, 1000, 6000].map((side) => {
    const start = unwrapPattern({ ...soup(side), rule: 'B3/S23' })
    return finish(forecastData(start, everyStepper)).prospect
  })
  expect([near.kind, nearer.kind]).toEqual(['heavy', 'heavy'])
  expect(near.at).toBeLessThan(5000)
  expect(nearer.at).toBeLessThan(near.at)
  expect(nearer.at).toBeGreaterThan(0)
  expect(nowhere).toEqual({ kind: 'heavy', at: 0 })
})

const TORUS = { columns: 121, rows: 70 }
const namesIn = (ash) => ash.map(({ name }) => name).sort()

test.each([TORUS, { columns: 20, rows: 20 }])(
  'a lone glider has settled on a torus, %o',
  (torus) => {
    const { prospect, ash, start } = checked({ pattern: rle('glider'), ...torus })
    expect(prospect).toEqual(identify(start).outcome)
    expect(namesIn(ash)).toEqual(['Glider'])
  },
)

test('on a torus, a glider that leaves a block is told before it comes round', () => {
  const { prospect, ash } = checked({ pattern: '2o$2o5$11bo$12bo$10b3o!', ...TORUS })
  expect(prospect).toEqual({ kind: 'parts', at: 0 })
  expect(namesIn(ash)).toEqual(['Block', 'Glider'])
})

test('a reaction that reaches round a torus is not told as on the plane', () => {
  const { prospect, start } = checked({ pattern: 'ob2o$3o$bo!', columns: 20, rows: 20 })
  expect(prospect).toEqual(identify(start).outcome)
})
