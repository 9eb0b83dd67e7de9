import { act, fireEvent, render, screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { Activity, useState } from 'react'
import { expect, test, vi } from 'vitest'
import { boardWith, cellsOn, rle } from '../../test/boards'
import { button, mount } from '../../test/controls'
import * as Life from '../index'

const GUN = rle('gosper-glider-gun')
const stopped = (board) => waitFor(() => expect(board.getState().running).toBe(false))
const press = (key, more?) => fireEvent.keyDown(screen.getByRole('application'), { key, ...more })

test.each([777, Infinity])(
  'at speed %d, a run stops at stopAt, and goes on if it is started again',
  async (speed) => {
    const board = boardWith({ pattern: GUN, speed, stopAt: 50 })
    board.play()
    await stopped(board)
    expect(board.getState().generation).toBe(50)
    board.play()
    await waitFor(() => expect(board.getState().generation).toBeGreaterThan(50))
  },
)

test.each([false, true])(
  'a run waits at stopAt for a parent that keeps it running (controlled generation: %s)',
  async (controlled) => {
    const onRunningChange = vi.fn()
    let board
    function Parent({ stopAt }) {
      const [generation, onGenerationChange] = useState(0)
      const time = controlled && { generation, onGenerationChange }
      board = Life.useCreateBoard({
        pattern: GUN,
        running: true,
        speed: Infinity,
        stopAt,
        onRunningChange,
        ...time,
      })
    }
    const { rerender } = render(<Parent stopAt={50} />)
    await waitFor(() => expect(onRunningChange).toHaveBeenCalled())
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame)
    expect([board.getState().generation, onRunningChange.mock.calls]).toEqual([50, [[false]]])
    rerender(<Parent stopAt={70} />)
    await waitFor(() => expect(onRunningChange).toHaveBeenCalledTimes(2))
    expect(board.getState().generation).toBe(70)
  },
)

test('the space bar and a checkbox are clicks, which the host may prevent', async () => {
  const clicks = []
  const onCellClick = ({ preventDefault, ...cell }) => (
    clicks.push(cell),
    cell.state && preventDefault()
  )
  const views = [<Life.LifeBoard key="canvas" />, <Life.LifeCheckboxGrid key="boxes" />]
  const board = await mount(views, { columns: 4, rows: 4, cells: [[0, 0]], onCellClick })
  press(' ')
  await userEvent.click(screen.getByLabelText('Row 1, column 1'))
  expect(clicks).toEqual([
    { x: 2, y: 2, state: 0 },
    { x: 0, y: 0, state: 1 },
  ])
  expect(await act(() => cellsOn(board))).toEqual([
    [0, 0],
    [2, 2],
  ])
})

test('lockView holds the camera against keys and controls, but not against commands', async () => {
  const controls = (
    <>
      <Life.LifeBoard />
      <Life.ZoomButton direction="in" />
      <Life.FitButton />
      <Life.FollowToggle />
    </>
  )
  const board = await mount(controls, { pattern: GUN, lockView: true })
  act(() => board.setCamera({ x: 0, y: 0, zoom: 100 }))
  for (const key of ['+', '-', 'f', ...Array(9).fill('ArrowRight')]) press(key)
  press('ArrowLeft', { shiftKey: true })
  expect(board.getState()).toMatchObject({ camera: { x: 0, y: 0, zoom: 100 }, cursor: { x: 2 } })
  for (const name of ['Zoom in', 'Fit', 'Follow']) expect(button(name)).toBeDisabled()
})

test('the component that makes a board can read its state', async () => {
  let board
  function Score() {
    board = Life.useCreateBoard({ pattern: '3o!' })
    return <output>{Life.useBoardState((state) => state.generation, board)}</output>
  }
  render(<Score />)
  await act(() => board.step(7))
  expect(screen.getByRole('status')).toHaveTextContent('7')
})

test("a board's name begins with its pattern's", async () => {
  const board = await mount(
    <Life.LifeBoard />,
    { pattern: '#N Blinker\n3o!' },
    { board: 'Spielfeld' },
  )
  expect(screen.getByRole('application')).toHaveAccessibleName('Blinker, Spielfeld')
  await act(() => board.load('2o!'))
  expect(screen.getByRole('application')).toHaveAccessibleName('Spielfeld')
})

test('an AUTOSTART script runs again after an Activity hid it, unless the user had stopped it', async () => {
  let board
  const Expose = () => void (board = Life.useBoard())
  const tree = (mode) => (
    <Activity mode={mode}>
      <Life.LifePlayer pattern={`#C [[ AUTOSTART GPS 60 ]]\n${GUN}`}>
        <Expose />
      </Life.LifePlayer>
    </Activity>
  )
  const { rerender } = render(tree('visible'))
  async function hideAndShow() {
    for (const mode of ['hidden', 'visible']) {
      rerender(tree(mode))
      await act(() => board.getPattern())
    }
  }
  await waitFor(() => expect(board.getState().generation).toBeGreaterThan(1))
  await hideAndShow()
  const { generation } = board.getState()
  await waitFor(() => expect(board.getState().generation).toBeGreaterThan(generation))
  await act(() => board.reset())
  await hideAndShow()
  expect(board.getState()).toMatchObject({ running: false, generation: 0 })
})

test("a board's accessible name begins with its pattern's", async () => {
  render(<Life.LifeBoard pattern={'#N Blinker\n3o!'} />)
  expect(await screen.findByRole('application')).toHaveAccessibleName('Blinker, Game of Life board')
})
