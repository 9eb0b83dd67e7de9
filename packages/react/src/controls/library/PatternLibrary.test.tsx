import { lexicon } from '@engine/lexicon'
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react'
import { createRef } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { boardWith } from '../../../test/boards'
import { field, mount } from '../../../test/controls'
import { LifeProvider, PatternLibrary } from '../../index'
import { ENTRIES, patternOf } from './entries'

const names = () => [...document.querySelectorAll('li b')].map((name) => name.textContent)
const type = (value) => fireEvent.change(field('Search patterns'), { target: { value } })

test('Place merges, as a paste does, so that a second click erases nothing', async () => {
  const onPlace = vi.fn()
  const board = await mount(<PatternLibrary onPlace={onPlace} />)
  fireEvent.click(field('Place Block'))
  await waitFor(() => expect(onPlace).toHaveBeenCalledOnce())
  await act(() => board.place(0, 0).then(() => board.place(1, 0)))
  expect(board.getState()).toMatchObject({ pasting: true, population: 6 })
})

test(
  'Place keeps the rule, and is not offered for a pattern that would replace the board',
  { tags: 'slow' },
  async () => {
    const board = await mount(<PatternLibrary />, { columns: 12, rows: 12, defaultRule: 'B36/S23' })
    expect(field('Place Pulsar')).toBeDisabled()
    fireEvent.click(field('Place Glider'))
    await waitFor(() => expect(board.getState()).toMatchObject({ pasting: true, rule: 'B36/S23' }))
    fireEvent.click(field('Open Pulsar'))
    await waitFor(() =>
      expect(board.getState()).toMatchObject({
        population: 48,
        grid: null,
        about: { name: 'Pulsar' },
      }),
    )
  },
)

test('a read-only board takes no pattern', { tags: 'slow' }, async () => {
  await mount(<PatternLibrary />, { readOnly: true })
  expect(field('Place Block')).toBeDisabled()
  expect(field('Open Block')).toBeDisabled()
})

test('a shelf and a search narrow the list, in words that can be replaced', async () => {
  await mount(<PatternLibrary />, {}, { libraryNoMatch: 'Nichts.' })
  fireEvent.click(screen.getByText('Fuse'))
  expect(names()).toEqual(['Baker', 'Harvester'])
  type('c/10')
  expect(screen.getByText(/“Fuse” hides 2 matching patterns/)).toBeVisible()
  type('zzz')
  expect(await screen.findByText('Nichts.')).toBeVisible()
})

test(
  'the library takes a way to open, a ref and props, and renders on a server',
  { tags: 'slow' },
  () => {
    const [board, ref, open] = [boardWith(), createRef<HTMLDivElement>(), vi.fn()]
    expect(
      renderToString(
        <LifeProvider board={board}>
          <PatternLibrary />
        </LifeProvider>,
      ),
    ).toContain('Sir Robin')
    render(
      <LifeProvider board={board}>
        <PatternLibrary open={open} ref={ref} id="mine" className="wide" />
      </LifeProvider>,
    )
    expect(ref.current).toMatchObject({ id: 'mine', className: 'life-library wide' })
    fireEvent.click(field('Open Glider'))
    expect(open).toHaveBeenCalledWith(expect.objectContaining({ name: 'Glider', population: 5 }))
  },
)

test('every entry is read without the rarer formats, and names no rule', () => {
  for (const entry of ENTRIES) {
    const { bounds, rule } = patternOf(entry, '', '')
    expect([bounds?.width, bounds?.height, rule]).toEqual([entry.width, entry.height, undefined])
  }
})

test('a search reaches into the Lexicon, and browsing does not', { tags: 'slow' }, async () => {
  await mount(<PatternLibrary />)
  type('gnome')
  await waitFor(() => expect(names()[0]).toBe('Fox'))
  type('oscillator')
  expect(names()).toHaveLength(100)
  fireEvent.click(screen.getByText(/Show all/))
  expect(names().length).toBeGreaterThan(200)
  type('')
  expect(names()).toEqual(ENTRIES.map(({ name }) => name))
})

test.each([
  ['in another phase', 'caterer', 1, 'Caterer'],
  ['that only illustrates a term', 'tagalong', 0, 'Tagalong'],
])('a turned shape %s is found', { tags: 'slow' }, async (_, id, generations, name) => {
  const pattern = lexicon.find((entry) => entry.id === id).rle
  const board = await mount(<PatternLibrary />, { pattern, topology: 'infinite' })
  expect(screen.getByText('Find selection')).toBeDisabled()
  await act(async () => {
    await board.step(generations)
    board.select(board.getState().bounds)
    await board.transform('rotate-right')
  })
  fireEvent.click(screen.getByText('Find selection'))
  await waitFor(() => expect(names()).toEqual([name]))
})
