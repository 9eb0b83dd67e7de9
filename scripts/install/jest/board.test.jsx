import { expect, test } from '@jest/globals'
import { fireEvent, render, screen } from '@testing-library/react'
import { createBoard, LifePlayer } from 'lifeboard'
import { formatPattern, parsePattern } from 'lifeboard/engine'
import 'lifeboard/styles.css'

const GLIDER = 'bo$2bo$3o!'
const RULE = '@RULE Still\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n'

test('a player steps', async () => {
  render(<LifePlayer pattern="o!" />)
  fireEvent.click(screen.getByRole('button', { name: 'Step' }))
  await screen.findByText(
    (_, { textContent }) => textContent === 'Population 0',
    {},
    { timeout: 60_000 },
  )
})

test('a board writes its text, and does the work of a worker', async () => {
  const board = createBoard({ pattern: GLIDER })
  expect(await board.getText()).toContain(GLIDER)
  expect(await board.census()).toMatchObject([{ name: 'Glider' }])
  await board.load(`x = 1, y = 1, rule = Still\no!\n${RULE}`)
  expect(board.getState().rule).toBe('Still')
  board.dispose()
})

test('the engine loads, reads and writes', () => {
  expect(formatPattern(parsePattern(GLIDER))).toContain(GLIDER)
})
