import { act, render, screen } from '@testing-library/react'
import { createRef } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, test } from 'vitest'
import { boardWith, rle } from '../../../test/boards'
import { mount } from '../../../test/controls'
import { LifeProvider, PopulationChart } from '../../index'
import { plotOf } from './plot'

const charts = (words) =>
  screen.findByLabelText(`Chart of generations ${words} cells`, {}, { timeout: 60_000 })

test(
  'the chart follows a long jump, Reset, Undo and an edit, with the right peak',
  { tags: 'slow' },
  async () => {
    const board = await mount(<PopulationChart />, { pattern: rle('r-pentomino'), history: true })
    await act(() => board.goTo(1103))
    await charts('0 to 1,103, peaking at 319')
    screen.getByText('The peak is 319, at generation 821.')
    await act(() => board.goTo(1e6))
    await charts('0 to 1,000,000, peaking at 319')
    await act(() => board.reset())
    await charts('0 to 0, peaking at 5')
    await act(() => board.undo().then(board.undo))
    await charts('0 to 1,103, peaking at 319')
    await act(() => board.setCells([[900, 0, 1]]))
    await charts('1,103 to 1,103, peaking at 117')
  },
)

test('the chart takes a ref and props, and renders on a server', async () => {
  const [board, ref] = [boardWith({ pattern: '4o!' }), createRef<HTMLDivElement>()]
  expect(
    renderToString(
      <LifeProvider board={board}>
        <PopulationChart />
      </LifeProvider>,
    ),
  ).toContain('peaking at 4 cells')
  render(
    <LifeProvider board={board}>
      <PopulationChart ref={ref} id="mine" className="wide" />
    </LifeProvider>,
  )
  expect(ref.current).toMatchObject({ id: 'mine', className: 'life-chart wide' })
  await act(() => board.step(5))
  await charts('0 to 5, peaking at 6')
})

test('the chart counts the cells that a script pastes on the way', async () => {
  const pattern = '#C [[ PASTET 3 PASTE 2o$2o! 20 20 ]]\n3o!'
  const board = await mount(<PopulationChart />, { pattern })
  await act(() => board.step(6))
  expect(board.getState().population).toBe(7)
  await charts('0 to 6, peaking at 7')
  screen.getByText('The peak is 7, at generation 3.')
})

test('its words can be replaced', async () => {
  await mount(<PopulationChart />, { pattern: '3o!' }, { chartPeak: (peak) => `Höchstens ${peak}` })
  expect(screen.getByText('Höchstens 3')).toBeVisible()
})

test('a plot of many samples is short, keeps a lone peak, and has round ticks', () => {
  const { line, across, up } = plotOf(
    Array.from({ length: 40_001 }, (_, at) => [at, at === 777 ? 1000 : at % 7]),
  )
  expect(line.split('L').length).toBeLessThanOrEqual(1202)
  expect(line).toContain('L12 55L')
  expect([across.ticks, up.ticks]).toEqual([
    [0, 10_000, 20_000, 30_000, 40_000],
    [0, 500, 1000],
  ])
})
