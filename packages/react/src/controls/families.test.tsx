import { act, screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { rulePresets } from 'lifeboard/catalog'
import { expect, test } from 'vitest'
import { field, mount, press } from '../../test/controls'
import * as Life from '../index'
import { FURTHER_RULES } from './furtherRules'

const rle = (rule, cells) => `x = 9, y = 9, rule = ${rule}\n${cells}!`
const optionsIn = (name) => [...field(name).options].map(({ text }) => text)
const MANY =
  '@RULE Many\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\n@NAMES\n7 <b>odd</b>'

test('State is absent for two states, and picks what a click draws', async () => {
  const board = await mount(<Life.StatePicker />, {}, { state: 'Zustand' })
  expect(screen.queryByLabelText('Zustand')).toBeNull()
  await act(() => board.setRule('WireWorld'))
  expect(optionsIn('Zustand')).toEqual(['1 · electron head', '2 · electron tail', '3 · wire'])
  act(() => board.setTool('pan'))
  await userEvent.selectOptions(field('Zustand'), '3 · wire')
  await act(() => board.place(0, 0))
  expect([board.getState().cellAt(0, 0), board.getState().tool]).toEqual([3, 'draw'])
  await act(() => board.setRule('345/2/4'))
  expect(optionsIn('Zustand')).toEqual(['1 · alive', '2 · dying 1', '3 · dying 2'])
})

test('the legend names 256 states as text, and the keyboard can scroll it', async () => {
  await mount(
    <>
      <Life.Legend />
      <Life.ColorModeSelect />
    </>,
    { ruleFiles: [MANY], defaultRule: 'Many', colorMode: 'age' },
  )
  const entries = screen.getAllByRole('listitem').map(({ textContent }) => textContent)
  expect([entries.length, entries[7], entries[255]]).toEqual([256, '7 · <b>odd</b>', 'State 255'])
  expect(field('Legend').tabIndex).toBe(0)
  expect(optionsIn('Colours')).toEqual(['By state', 'By state, on black'])
})

test.each([
  ['WireWorld', 'CA', 'is “wire”. It becomes “electron head”. A head becomes a tail'],
  ['Many', 'G', 'is “<b>odd</b>”. It stays as it is. The rule’s table decides'],
  ['LifeHistory', 'C', 'with 0 live neighbours. It dies of loneliness. It becomes “marked, dead”.'],
  ['LifeHistory', 'AF$2A', 'It dies of the boundary beside it. It becomes “once alive”.'],
  ['LifeHistory', 'F', 'is “boundary”. It never changes'],
  [
    'R5,C0,S33-57,B34-45',
    '7o',
    'with 5 live neighbours within a range of 5. It dies of loneliness',
  ],
  ['B026/S1', 'o', 'where it differs from empty space'],
  ['W30', 'o', 'It stays, as a Wolfram rule keeps every row'],
  ['W45', 'o', 'It stays, as a Wolfram rule keeps every row'],
  ['MAPAAAABwHistory', 'F', 'is “boundary”. It never changes'],
  ['B2/S34H', '2o$2o', 'with 3 live neighbours. It lives on'],
  ['B2o/S2m34H', '2o', 'with 1 live neighbour. It dies of loneliness'],
  ['B45/S34L', '4o$3o', 'with 4 live neighbours. It lives on'],
  ['B3/S23|B36/S23', '2o$2o', 'with 3 live neighbours. It lives on'],
  ['Critters', '3o', 'with 1 live neighbour in its block of 2×2'],
])('under %s, Debug explains %s', async (rule, cells, words) => {
  const options = { pattern: rle(rule, cells), ruleFiles: [MANY] }
  const board = await mount(<Life.Inspector />, options)
  act(() => board.setInspecting(true))
  await act(() => board.inspect(0, 0))
  expect(screen.getByRole('status')).toHaveTextContent(words)
})

test.each([
  ['WireWorld', 'Census', /needs two states/],
  ['R5,C0,S33-57,B34-45', 'Census', /makes no sense/],
  ['B45/S34L', 'Census', /makes no sense/],
  ['B3/S23|B36/S23', 'Census', /makes no sense/],
  ['Critters', 'Census', /makes no sense/],
  ['W30', 'Identify', /only adds rows/],
  ['W45', 'Identify', /only adds rows/],
])('under %s, %s says why it makes no sense', async (rule, analysis, words) => {
  const board = await mount(<Life.Analysis />, { pattern: rle(rule, 'o') })
  await press(analysis)
  await screen.findByText(words, {}, { timeout: 20_000 })
  expect(board.getState().error).toBeNull()
})

test('Rule takes the text of any family, and explains a mistake in one', async () => {
  const board = await mount(<Life.RuleInput />)
  async function enter(text) {
    await userEvent.clear(field('Rule'))
    await userEvent.click(field('Rule'))
    await userEvent.paste(text)
    await userEvent.keyboard('{Enter}')
  }
  await enter('R999,C0,S1,B1')
  await waitFor(() => expect(field('Rule')).toHaveAccessibleDescription(/500/), { timeout: 20_000 })
  for (const rule of ['R2,C0,S5-8,B6-7', 'B026/S1', 'W110', 'WireWorld']) {
    await enter(rule)
    await waitFor(() => expect(board.getState()).toMatchObject({ rule, error: null }))
  }
})

test('Rule offers no History preset on a board that drops marks', async () => {
  await mount(<Life.RuleInput />, { marks: false })
  expect(optionsIn('Preset')).not.toContain('LifeHistory')
})

test('Rule takes a rarer name that is typed key by key', async () => {
  const board = await mount(<Life.RuleInput />)
  await userEvent.clear(field('Rule'))
  await userEvent.type(field('Rule'), 'Flock')
  await waitFor(() => expect(field('Rule')).not.toBeInvalid(), { timeout: 20_000 })
  await userEvent.keyboard('{Enter}')
  await waitFor(() => expect(board.getState().rule).toBe('B3/S12'), { timeout: 20_000 })
})

test("Rule's presets are those that have a pattern, and each is known once picked", async () => {
  const board = await mount(<Life.RuleInput />)
  expect(rulePresets).toMatchObject([
    ...FURTHER_RULES.map(({ name, rule }) => ({ name, rule })),
    {},
  ])
  for (const { name, rule } of rulePresets) {
    await userEvent.selectOptions(field('Preset'), name)
    await waitFor(() => expect(field('Preset')).toHaveDisplayValue(name), { timeout: 20_000 })
    expect(board.getState().rule).toBe(rule)
  }
})

test('on triangles, a checkbox lies against the row with which it shares a side', async () => {
  await mount(<Life.LifeCheckboxGrid />, { pattern: 'x = 2, y = 2, rule = B45/S34L:T2,2\no!' })
  const sides = screen.getAllByRole('gridcell').map(({ style }) => style.alignItems)
  expect(sides).toEqual(['start', 'end', 'end', 'start'])
})

test('checkboxes are staggered under a hexagonal rule, and tell their states', async () => {
  await mount(<Life.LifeCheckboxGrid />, { pattern: 'x = 2, y = 3, rule = 34/2/3H:T2,3\nAB$$.A!' })
  expect(screen.getAllByRole('row').map(({ style }) => style.paddingLeft.split(' ')[0])).toEqual([
    'calc(1',
    'calc(0.5',
    '',
  ])
  expect(field('Row 1, column 2')).toHaveAccessibleDescription('2 · dying 1')
})
