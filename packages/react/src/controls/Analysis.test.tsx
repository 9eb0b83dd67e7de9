import { act, screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { expect, test } from 'vitest'
import { rle } from '../../test/boards'
import { mount, press } from '../../test/controls'
import { spotlightOf } from '../components/objects/spotlight'
import { Analysis } from '../index'

const shown = (text) => screen.findByText(text, {}, { timeout: 20_000 })
const row = (name) => screen.getByRole('row', { name })

test("an outcome is told in the board's generations", async () => {
  const board = await mount(<Analysis />, { pattern: rle('diehard'), topology: 'infinite' })
  await act(() => board.step(30))
  await press('Identify')
  expect(await shown('Dies at generation 130')).toBeVisible()
})

test('what repeats has its figures, in words that can be replaced', async () => {
  await mount(<Analysis />, { pattern: rle('beacon') }, { statistics: { heat: 'Chaleur' } })
  await press('Identify')
  await shown('Beacon: oscillator, period 2')
  expect(row(/Population/)).toHaveTextContent('6–8')
  expect(row(/Chaleur/)).toHaveTextContent('2')
  expect(row(/Strict volatility/)).toHaveTextContent('0.25')
})

test('an object with no name is described before its code', async () => {
  await mount(<Analysis />, { pattern: 'xs14_6is079c' })
  await press('Census')
  expect(await shown('14-cell still life')).toHaveTextContent('14-cell still life xs14_6is079c')
})

test('an answer goes when the selection changes', async () => {
  const board = await mount(<Analysis />, { pattern: '2o8b3o$2o!', topology: 'infinite' })
  await act(async () => board.select({ x: 0, y: 0, width: 4, height: 4 }))
  await press('Identify')
  await shown('Block: still life')
  await act(async () => board.select({ x: 8, y: 0, width: 6, height: 4 }))
  expect(screen.getByRole('status')).toBeEmptyDOMElement()
})

test('an oscillator has a map of its periods, and a still life has none', async () => {
  const board = await mount(<Analysis />, { pattern: rle('beacon') })
  await press('Identify')
  expect(await shown('Period 2 · 2 cells')).toBeVisible()
  expect(await shown('Still · 6 cells')).toBeVisible()
  const paths = screen.getByRole('img', { name: 'The period of each cell' }).children
  expect([...paths].map((path) => path.getAttribute('d').match(/M/g).length)).toEqual([2, 6])
  await act(() => board.open(rle('block')))
  await press('Identify')
  await shown('Block: still life')
  expect(screen.queryByRole('figure')).toBe(null)
})

const marked = (board) =>
  spotlightOf(board)
    .getState()
    ?.sightings.map(({ object: { bounds }, generation }) => [bounds.x, bounds.y, generation])

test('a row of the census marks its objects while it is pointed at, and a press keeps that', async () => {
  const board = await mount(<Analysis />, { pattern: '2o8b3o7b2o$2o18b2o!', topology: 'infinite' })
  await press('Census')
  await userEvent.hover(await shown('Block'))
  const blocks = [
    [0, 0, 0],
    [20, 0, 0],
  ]
  await waitFor(() => expect(marked(board)).toEqual(blocks))
  await userEvent.unhover(row(/Block/))
  expect(marked(board)).toBe(undefined)
  await press(/Blinker/)
  await userEvent.unhover(row(/Blinker/))
  await waitFor(() => expect(marked(board)).toEqual([[10, 0, 0]]))
  await userEvent.tab({ shift: true })
  await waitFor(() => expect(marked(board)).toEqual(blocks))
})

test("a row of Identify's ash marks where its objects will be", async () => {
  const board = await mount(<Analysis />, { pattern: '2o8b3o$o!', topology: 'infinite' })
  await press('Identify')
  await userEvent.hover(await shown('Block'))
  await waitFor(() => expect(marked(board)).toEqual([[0, 0, 1]]))
})
