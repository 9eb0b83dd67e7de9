import { rulePresets } from '@engine/catalog'
import { createUniverse } from '@lifeboard/engine'
import { act, fireEvent, screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { expect, test, vi } from 'vitest'
import { button, field, mount, press } from '../../../test/controls'
import { RandomizeButton, RuleEditor } from '../../index'

const SLOWLY = { timeout: 30_000 }
const becomes = (board, rule) => waitFor(() => expect(board.getState().rule).toBe(rule), SLOWLY)

test.each([
  ['B3/S23', 9, 'B34/S3'],
  ['B2/S34H', 7, 'B24/S234H'],
  ['B1/S2V', 5, 'B14/SV'],
  ['345/2/4', 9, '2345/24/4'],
  ['34/2/4H', 7, '234/24/4H'],
  ['LifeHistory', 9, 'B34/S3History'],
  ['B5x/S23L', 13, 'B45x/S3L'],
  ['3/5/4LV', 10, '23/45/4LV'],
  ['B026/S1', 9, 'B0246/S12'],
])('under %s, two quick presses both count', async (rule, toggles, changed) => {
  const board = await mount(<RuleEditor />, { rule })
  expect(screen.getAllByRole('button', { name: /^Born with/ })).toHaveLength(toggles)
  fireEvent.click(button('Born with 4 neighbours'))
  fireEvent.click(button('Survives with 2 neighbours'))
  await becomes(board, changed)
  expect(button('Born with 4 neighbours').getAttribute('aria-pressed')).toBe('true')
})

test('a rule that kills the board offers its preset, and Undo brings the cells back', async () => {
  const board = await mount(<RuleEditor />, { pattern: 'o!', history: true })
  expect(screen.queryByText('Show an example')).toBeNull()
  await act(() => board.setRule('B2/S34H'))
  await screen.findByText('This rule kills the present board at once.', {}, SLOWLY)
  await press('Show an example')
  await waitFor(() => expect(board.getState().running).toBe(true), SLOWLY)
  const { name, speed } = rulePresets.find(({ rule }) => rule === 'B2/S34H')
  expect(board.getState()).toMatchObject({ about: { name }, speed })
  expect(screen.queryByText(/kills/)).toBeNull()
  board.pause()
  await act(() => board.undo())
  expect(board.getState().runStart.population).toBe(1)
})

test.each([
  ['B2/S', {}],
  ['B/S45678', {}],
  ['B5678/S5678', { columns: 30, rows: 20 }],
])('%s has no preset, and offers a soup that lives', async (rule, grid) => {
  const open = vi.fn()
  const board = await mount(<RuleEditor open={open} />, { pattern: 'o!', ...grid })
  await act(() => board.setRule(rule))
  fireEvent.click(await screen.findByText('Show an example', {}, SLOWLY))
  const [{ pattern }] = open.mock.calls[0]
  expect([pattern.rule, pattern.grid?.columns]).toEqual([rule, grid.columns])
  const universe = createUniverse({ pattern })
  universe.step(20)
  expect(universe.population).toBeGreaterThan(20)
})

test('a double click opens the example once', async () => {
  const open = vi.fn()
  await mount(<RuleEditor open={open} />, { rule: 'B2/S34H' })
  await userEvent.dblClick(button('Show an example'))
  expect(open).toHaveBeenCalledOnce()
})

test('a rule under which nothing lives says so, and offers nothing', async () => {
  const board = await mount(<RuleEditor />, { pattern: '2o$2o!' })
  await act(() => board.setRule('B/S'))
  await screen.findByText(/and every soup that was tried/, {}, SLOWLY)
  expect(screen.queryByText('Show an example')).toBeNull()
})

test('the number of states is applied once it is typed, and a mistake is explained', async () => {
  const board = await mount(<RuleEditor />)
  await userEvent.type(field('States'), '57')
  expect(board.getState().rule).toBe('B3/S23')
  await userEvent.keyboard('{Enter}')
  screen.getByText('Type a whole number from 2 to 256.')
  await userEvent.keyboard('{Backspace}{Enter}')
  await becomes(board, '23/3/25')
  await act(() => board.setRule('B3/S23'))
  expect(field('States').value).toBe('2')
  await userEvent.type(field('States'), '57{Enter}')
  await act(() => board.setRule('B36/S23'))
  expect([field('States').value, screen.queryByText(/whole number/)]).toEqual(['2', null])
})

test('a rule that does more than count has no toggles, and a surprise leads back to them', async () => {
  await mount(<RuleEditor />, { rule: 'B3/S2-i34q' })
  screen.getByText(/has no toggles/)
  await press('Surprise me')
  await screen.findByRole('toolbar', { name: 'Born with' }, { timeout: 30_000 })
})

test('Randomise takes a density, a size and a symmetry', async () => {
  const soup = { size: 10, density: 1, symmetry: 'rotate-4' }
  const board = await mount(<RandomizeButton soup={soup} />, { columns: 40, rows: 20 })
  await press('Randomise')
  await waitFor(() => expect(board.getState().population).toBe(100), { timeout: 30_000 })
  expect(board.getState().bounds).toEqual({ x: 15, y: 5, width: 10, height: 10 })

  const region = { x: 0, y: 0, width: 8, height: 1 }
  await act(() => board.randomize({ region, symmetry: 'mirror-x', seed: 3 }))
  const columns = [...(await board.getPattern(region)).cells()].map(([x]) => x)
  expect(columns).not.toEqual([])
  expect(columns.map((x) => 7 - x).reverse()).toEqual(columns)

  await expect(board.randomize({ size: 0 })).rejects.toThrow("A soup's size")
  await expect(board.randomize({ symmetry: 'C2' })).rejects.toThrow("A soup's symmetry")
  await act(() => board.setRule('B2/S34H'))
  await expect(board.randomize({ symmetry: 'mirror-x' })).rejects.toThrow('hexagons')
})
