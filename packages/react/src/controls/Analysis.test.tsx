import { act, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { rle } from '../../test/boards'
import { mount, press } from '../../test/controls'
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
