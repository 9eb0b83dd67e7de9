import { render, screen, within } from '@testing-library/react'
import { StrictMode } from 'react'
import { expect, test } from 'vitest'
import { entryOf } from '../../stories/entryOf'
import { Comparison } from '../../stories/patterns/Comparison'

const textsOf = (elements) => elements.map(({ textContent }) => textContent.trim())

test('a category’s table shows at once, and then fills with figures and ash', async () => {
  render(<Comparison entries={['b-heptomino', 'diehard'].map(entryOf)} />, { wrapper: StrictMode })
  expect(textsOf(screen.getAllByRole('rowheader'))).toHaveLength(2)
  expect(screen.queryAllByRole('cell')).toEqual([])

  await screen.findByText(/The engine measured/, {}, { timeout: 60_000 })
  const [head, heptomino, diehard] = screen.getAllByRole('row').map((row) => within(row))
  expect(textsOf(head.getAllByRole('columnheader'))).toEqual([
    'Pattern',
    'Cells at first',
    'Box at first',
    'Outcome',
    'Leaves behind',
  ])
  expect(textsOf(diehard.getAllByRole('cell'))).toEqual(['7', '8×3', 'Dies at 130', 'Nothing'])
  expect(heptomino.getByText('Settles at 148')).toBeVisible()
  const ash = heptomino.getAllByRole('listitem')
  expect(textsOf(ash)).toEqual(['3 × Block', '2 × Glider', '1 × Ship'])
  await expect.poll(() => ash.every((item) => item.querySelector('path[d^=M]'))).toBe(true)
})
