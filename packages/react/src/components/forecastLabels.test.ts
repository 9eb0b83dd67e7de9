import { expect, test } from 'vitest'
import { FORECAST_LABELS } from './forecastLabels'

const ashOf = (counts) =>
  Object.entries(counts).map(([name, count]) => ({ apgcode: 'xs4_33', name, count }))

test.each([
  [{ Block: 3, Glider: 2, Boat: 1 }, 'Leaves 3 blocks, 2 gliders and a boat'],
  [{ Block: 3, Glider: 2, Boat: 1, Tub: 1 }, 'Leaves 3 blocks, 2 gliders…'],
  [{ Pentadecathlon: 1, Glider: 1 }, 'Leaves a pentadecathlon and a glider'],
  [{ 'Eater 1': 1, Glider: 1 }, 'Leaves 1 × Eater 1 and a glider'],
])('%o reads “%s”', (counts, line) => {
  const prospect = { kind: 'settles', at: 5, period: 1, population: 20 }
  expect(FORECAST_LABELS.forecast(prospect, 0, ashOf(counts))).toBe(line)
})

test('what a torus is left with is told only as far as the first lap', () => {
  expect(
    FORECAST_LABELS.forecast({ kind: 'parts', at: 0 }, 0, ashOf({ Block: 1, Glider: 1 })),
  ).toBe('Leaves a block and a glider before anything laps the board')
})
