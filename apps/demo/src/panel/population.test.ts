import { createBoard } from 'lifeboard'
import { expect, onTestFinished, test } from 'vitest'
import { emitEdit } from '../edits'
import { MAX_SAMPLES, PopulationLog, recordPopulation, usePopulation } from './population'

test('a long run keeps a bounded number of samples, evenly spread from first to last', () => {
  const log = new PopulationLog()
  for (let generation = 0; generation <= 10_000; generation++) log.add(generation, 2 * generation)
  const { generations, populations } = log
  expect(generations).toHaveLength(MAX_SAMPLES)
  expect([generations[0], generations.at(-1)]).toEqual([0, 10_000])
  expect(populations).toEqual(generations.map((generation) => 2 * generation))
  expect(Math.max(...generations.slice(1).map((at, i) => at - generations[i]))).toBeLessThan(21)
})

test('the log follows steps, rewinds, edits and loads', async () => {
  const board = createBoard({ pattern: '4o!', onEdit: emitEdit })
  onTestFinished(board.dispose)
  recordPopulation(board)
  const logged = () => usePopulation.getState().log
  for (let step = 0; step < 3; step++) await board.step()
  expect(logged()).toMatchObject({ generations: [0, 1, 2, 3], populations: [4, 6, 6, 6] })
  await board.goTo(1)
  await board.place(50, 50)
  expect(logged()).toMatchObject({ generations: [0, 1], populations: [4, 7] })
  await board.open('#CXRLE Gen=9\n2o!')
  expect(logged()).toMatchObject({ generations: [9], populations: [2] })
})
