import { catalog } from '@engine/catalog'
import { parsePattern } from '@engine/index'
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { useRef } from 'react'
import { expect, test, vi } from 'vitest'
import { cellsOn, resize, rle } from '../../test/boards'
import { button, field, mount, press } from '../../test/controls'
import * as Life from '../index'
import { useBoardKeys } from './useBoardKeys'

const focused = () => document.activeElement?.textContent

test.each([
  ['ltr', '{ArrowRight}', '{ArrowLeft}'],
  ['rtl', '{ArrowLeft}', '{ArrowRight}'],
])(
  'a toolbar in %s is one tab stop, with arrows, Home and End',
  async (direction, next, previous) => {
    await mount(
      <>
        <Life.Toolbar style={{ direction: direction as never }}>
          <Life.UndoButton />
          <Life.PlayButton />
          <Life.StepButton />
          <Life.FitButton />
        </Life.Toolbar>
        <button>After</button>
      </>,
    )
    for (const [keys, name] of [
      ['{Tab}', 'Go'],
      [previous, 'Fit'],
      ['{Home}', 'Go'],
      ['{End}', 'Fit'],
      [next + next, 'Step'],
      ['{Tab}', 'After'],
      ['{Shift>}{Tab}{/Shift}', 'Step'],
    ]) {
      await userEvent.keyboard(keys)
      expect(focused()).toBe(name)
    }
  },
)

test('a button that disables itself keeps the focus, and does nothing more', async () => {
  const board = await mount(<Life.UndoButton />, { history: true })
  await act(() => board.place(0, 0))
  await userEvent.keyboard('{Tab} ')
  await waitFor(() => expect(button('Undo')).toHaveAttribute('aria-disabled', 'true'))
  expect(button('Undo')).toBeEnabled()
  await userEvent.keyboard('{Tab}')
  expect(button('Undo')).toBeDisabled()
})

test('Clear stops the run at generation 0', async () => {
  const board = await mount(<Life.ClearButton />, {
    pattern: '3o!',
    defaultRunning: true,
    speed: 500,
  })
  await waitFor(() => expect(board.getState().generation).toBeGreaterThan(0))
  await press('Clear')
  await act(() => board.getPattern())
  expect(board.getState()).toMatchObject({ running: false, generation: 0, population: 0 })
})

test('choosing a tool ends placing', async () => {
  const board = await mount(<Life.ToolButton tool="draw" />)
  await act(() => board.paste('3o!'))
  await press('Draw')
  await waitFor(() => expect(board.getState().brush).toBeNull())
})

test('the cell size is the one on screen, and a slow speed is not called 0', async () => {
  const board = await mount(
    <>
      <Life.CellSizeSelect />
      <Life.SpeedSlider />
    </>,
    { defaultSpeed: 1 / 30 },
  )
  expect(field('Speed')).toHaveAttribute('aria-valuetext', '0.033/s')
  for (const [zoom, words] of [
    [15, '15 px'],
    [1 / 2000, '1/2K px'],
  ] as const) {
    act(() => board.setCamera({ zoom }))
    expect(field('Cell size')).toHaveDisplayValue(words)
  }
  await userEvent.selectOptions(field('Cell size'), '10')
  await waitFor(() => expect(board.getState().camera.zoom).toBe(10))
})

test('an answer goes when the board changes', async () => {
  const board = await mount(<Life.Analysis />, { pattern: rle('pulsar') })
  await press('Identify')
  await screen.findByText(/period 3/, {}, { timeout: 20_000 })
  await act(() => board.place(40, 40))
  expect(screen.getByRole('status')).toBeEmptyDOMElement()
})

test('among checkboxes, Erase erases, and Debug counts as the boxes do', async () => {
  const board = await mount(
    <>
      <Life.LifeCheckboxGrid />
      <Life.Inspector checkboxes />
    </>,
    { columns: 3, rows: 2, pattern: '3o!' },
  )
  act(() => board.setTool('erase'))
  await userEvent.click(field('Row 2, column 1'))
  await userEvent.click(field('Row 1, column 1'))
  expect(await act(() => cellsOn(board))).toEqual([
    [1, 0],
    [2, 0],
  ])
  act(() => board.setInspecting(true))
  await userEvent.click(field('Row 1, column 3'))
  await screen.findByText(/^Row 1, column 3 is alive/)
})

test('a notice offers Undo for cells that had to go, in the host’s words', async () => {
  const labels = { notice: ({ code }) => `[${code}]` }
  const board = await mount(
    <Life.Notices />,
    { columns: 9, rows: 9, pattern: '9o!', history: true },
    labels,
  )
  await act(() => board.setGrid({ columns: 5 }))
  expect(screen.getByRole('alert')).toHaveTextContent('[cells-cut-off]')
  await press('Undo this')
  await waitFor(() => expect(board.getState().population).toBe(9))
})

test('keys work in another element, but not in its text fields', async () => {
  function Host() {
    const element = useRef<HTMLDivElement>(null)
    useBoardKeys(element)
    return (
      <>
        <div ref={element}>
          <button>Inside</button>
          <input />
        </div>
        <button>Outside</button>
      </>
    )
  }
  const board = await mount(<Host />, { pattern: '3o!' })
  await userEvent.keyboard('{Tab}.. {Enter}{Tab}.{Tab}.')
  expect(await act(() => board.getPattern())).toMatchObject({ generation: 2, population: 3 })
  expect(board.getState().running).toBe(false)
})

function PageKeys() {
  useBoardKeys()
  return <Life.ResetButton />
}

test('Alt with an arrow moves the selection from anywhere, and is the browser’s only without one', async () => {
  const canEdit = (x) => x >= -1
  const board = await mount(<PageKeys />, { pattern: '2o$2o!', canEdit })
  const leavesPage = () => fireEvent.keyDown(button('Reset'), { key: 'ArrowLeft', altKey: true })
  expect(leavesPage()).toBe(true)
  act(() => board.select(board.getState().bounds))
  for (let twice = 0; twice < 2; twice++) {
    expect(leavesPage()).toBe(false)
    expect(await act(() => board.getPattern())).toMatchObject({ bounds: { x: -1 } })
  }
})

test('0 resets', async () => {
  const board = await mount(<PageKeys />, { pattern: '3o!' })
  await userEvent.keyboard('...0')
  expect(await act(() => board.getPattern())).toMatchObject({ generation: 0 })
  expect(board.getState().timeline.end).toBe(3)
})

test('a key that toggles does so once, however long it is held', async () => {
  const board = await mount(<Life.LifeBoard />, { pattern: 'o!', stopWhen: 'never' })
  await userEvent.keyboard('{Tab}{ArrowRight}{ >2/}')
  expect(await act(() => cellsOn(board))).toHaveLength(2)
  const element = screen.getByRole('application')
  for (const repeat of [false, true])
    expect(fireEvent.keyDown(element, { key: 'Enter', repeat })).toBe(false)
  expect(board.getState().running).toBe(true)
})

test('an unfinished keyboard selection leaves no corner behind', async () => {
  const board = await mount(<Life.LifeBoard />)
  const region = { x: 5, y: 5, width: 2, height: 2 }
  act(() => board.setTool('select'))
  await userEvent.keyboard('{Tab} {ArrowRight}{ArrowRight}')
  expect(board.getState().selection).toMatchObject({ width: 3 })
  await userEvent.keyboard('{Escape}')
  act(() => board.select(region))
  await userEvent.keyboard('{ArrowDown}')
  expect(board.getState().selection).toEqual(region)
  await userEvent.keyboard(' {ArrowDown}')
  expect(board.getState().selection).toEqual({ x: 2, y: 1, width: 1, height: 2 })
})

test('the keyboard’s cursor keeps clear of what covers the view', async () => {
  const board = await mount(<Life.LifeBoard />, { viewPadding: { bottom: 60 } })
  await act(async () => (resize(board, { width: 200, height: 200 }), board.getPattern()))
  await userEvent.keyboard('{Tab}')
  for (let row = 0; row < 12; row++) {
    await userEvent.keyboard('{ArrowDown}')
    const { cursor, camera } = board.getState()
    expect(100 + (cursor!.y + 0.5 - camera.y) * camera.zoom).toBeLessThanOrEqual(140)
  }
})

test('at less than a pixel a cell, a click draws nothing, but places a paste', async () => {
  const board = await mount(<Life.LifeBoard />)
  const canvas = document.querySelector('canvas')!
  act(() => board.setCamera({ zoom: 0.9 }))
  expect(canvas).toHaveStyle({ cursor: 'grab' })
  await userEvent.click(canvas)
  expect(await act(() => cellsOn(board))).toEqual([])
  await act(() => board.paste('3o!'))
  await userEvent.click(canvas)
  expect(await act(() => cellsOn(board))).toHaveLength(3)
})

test('a paste ends Debug', async () => {
  const board = await mount(<Life.LifeBoard />)
  act(() => board.setInspecting(true))
  await userEvent.keyboard('{Tab}')
  await userEvent.paste('3o!')
  await act(() => board.getPattern())
  expect(board.getState()).toMatchObject({ inspecting: false, pasting: true })
})

test('Stop works under Debug, if a parent keeps the board running', async () => {
  const onRunningChange = vi.fn()
  function Host() {
    const board = Life.useCreateBoard({ running: true, onRunningChange })
    return (
      <Life.LifeProvider board={board}>
        <Life.DebugToggle />
        <Life.PlayButton />
      </Life.LifeProvider>
    )
  }
  render(<Host />)
  await press('Debug')
  onRunningChange.mockClear()
  await press('Stop')
  expect(onRunningChange).toHaveBeenCalledWith(false)
})

test('F returns to the default view', async () => {
  const defaultView = { x: 10, y: 10, width: 8, height: 8 }
  const board = await mount(<Life.LifeBoard />, { pattern: '3o!', defaultView })
  act(() => board.setCamera({ x: 500 }))
  await userEvent.keyboard('{Tab}f')
  expect(board.getState().camera).toMatchObject({ x: 14, y: 14 })
})

test('locked cells withstand boxes, brushes, selections and pastes, but not commands', async () => {
  const options = { columns: 6, rows: 1, pattern: 'o4bo!', canEdit: (x) => x >= 2 }
  const board = await mount(
    <>
      <Life.LifeBoard />
      <Life.LifeCheckboxGrid />
      <Life.EditButton action="delete" />
      <Life.EditButton action="paste" />
    </>,
    options,
  )
  const row = async () => (await act(() => cellsOn(board))).map(([x]) => x)
  for (const column of [1, 2, 3]) await userEvent.click(field(`Row 1, column ${column}`))
  expect(await row()).toEqual([0, 2, 5])

  act(() => board.setBrush(parsePattern('3o!')))
  await userEvent.click(field('Row 1, column 5'))
  act(() => board.select({ x: 0, y: 0, width: 3, height: 1 }))
  for (const name of ['Delete selection', 'Paste']) expect(button(name)).toBeDisabled()
  act(() => screen.getByRole('application').focus())
  await userEvent.keyboard('{Delete}x')
  act(() => board.select({ x: 2, y: 0, width: 1, height: 1 }))
  await userEvent.keyboard('{Alt>}{ArrowLeft}{/Alt}')
  expect(await row()).toEqual([0, 2, 5])

  await userEvent.keyboard('{Alt>}{ArrowRight}{/Alt}')
  await act(() => board.place(0, 0))
  expect(await row()).toEqual([3, 5])
})

test('Edges names a tube, which is not the infinite plane', async () => {
  const board = await mount(<Life.EdgesSelect />, { rule: 'B3/S23:T0,68' })
  expect(field('Edges')).toHaveDisplayValue('Tube ∞×68')
  await userEvent.selectOptions(field('Edges'), 'infinite')
  await waitFor(() => expect(board.getState().tube).toBeNull())
})

test('every pattern in the list becomes the brush', async () => {
  const board = await mount(<Life.PatternPicker />)
  for (const { id, name, rle } of catalog.slice(1)) {
    fireEvent.change(field('Pattern'), { target: { value: id } })
    expect(board.getState().brush).toMatchObject({ name, population: parsePattern(rle).population })
  }
})
