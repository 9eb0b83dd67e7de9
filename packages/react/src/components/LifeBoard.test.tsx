import { parsePattern, randomSoup } from '@engine/index'
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react'
import { createRef, Profiler, StrictMode, useState, useSyncExternalStore } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { cellsOn, rle } from '../../test/boards'
import {
  createBoard,
  LifeBoard,
  LifeProvider,
  Readout,
  StepButton,
  useBoard,
  useBoardState,
  useCreateBoard,
} from '../index'
import { renderOnServer } from '../../test/server'

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
})

/** Renders a bare board in StrictMode, and hands out the board that it made. */
async function mount(props) {
  const boards = []
  const Expose = () => void boards.push(useBoard())
  const tree = (props) => (
    <StrictMode>
      <LifeBoard {...props}>
        <Expose />
      </LifeBoard>
    </StrictMode>
  )
  const { rerender } = render(tree(props))
  const board = boards.at(-1)
  await act(() => board.getPattern())
  const update = async (props) => {
    rerender(tree(props))
    await act(() => board.getPattern())
  }
  return { board, update }
}

test('passes its ref and div props to the root', () => {
  const ref = createRef()
  render(<LifeBoard ref={ref} aria-label="Gun" className="mine" pattern="3o!" />)
  expect(ref.current).toBe(screen.getByRole('application', { name: 'Gun' }))
  expect(ref.current).toHaveClass('mine')
  expect(ref.current).not.toHaveAttribute('pattern')
})

test('under StrictMode it runs at single speed, and stepping re-renders nothing', async () => {
  // Fake time would not wait for the stepping code to load.
  await createBoard().step()
  vi.useFakeTimers()
  const [onRender, onGeneration] = [vi.fn(), vi.fn()]
  render(
    <StrictMode>
      <Profiler id="host" onRender={onRender}>
        <LifeBoard pattern={rle('glider')} defaultRunning onGeneration={onGeneration} />
      </Profiler>
    </StrictMode>,
  )
  await act(() => vi.advanceTimersByTimeAsync(50))
  onRender.mockClear()
  await act(() => vi.advanceTimersByTimeAsync(2000))
  expect(onGeneration).toHaveBeenCalledTimes(20)
  expect(onRender).not.toHaveBeenCalled()
})

test('boards on one page are independent', async () => {
  const [one, two] = [await mount({ pattern: '3o!' }), await mount({ pattern: '3o!' })]
  await act(() => one.board.step(3))
  expect([one.board.getState().generation, two.board.getState().generation]).toEqual([3, 0])
})

describe('a changed prop', () => {
  test('reloads only if the content of the pattern is new', async () => {
    const { board, update } = await mount({ pattern: parsePattern(rle('glider')) })
    await act(() => board.step(4))
    await update({ pattern: parsePattern(rle('glider')) })
    expect(board.getState().generation).toBe(4)
    await update({ pattern: parsePattern(rle('r-pentomino')) })
    expect(board.getState().generation).toBe(0)
  })

  test('keeps the cells', async () => {
    let props = { pattern: rle('glider'), columns: 12, rows: 12 }
    const { board, update } = await mount(props)
    await act(() => board.step(4))
    const cells = await cellsOn(board)
    for (const [change, shown = change] of [
      [{ rule: 'B36/S23' }],
      [{ speed: 3 }],
      [{ colorMode: 'age' }],
      [{ cellSize: 20 }],
      [{ topology: 'bounded' }],
      [{ readOnly: true }],
      [{ stopWhen: 'still' }],
      [{ columns: 30 }, { grid: { columns: 30 } }],
      [{ topology: 'infinite' }],
      [{ algorithm: 'hashlife' }, {}],
    ]) {
      await update((props = { ...props, ...change }))
      expect(board.getState()).toMatchObject({ ...shown, generation: 4, error: null })
      expect(await cellsOn(board)).toEqual(cells)
    }
  })
})

describe('a controlled value', () => {
  test('changes only through the parent', async () => {
    const asks = { onRunningChange: vi.fn(), onSpeedChange: vi.fn(), onRuleChange: vi.fn() }
    const { board, update } = await mount({ running: false, speed: 5, rule: 'Life', ...asks })
    await act(async () => {
      board.play()
      board.setSpeed(50)
      await board.setRule('HighLife')
    })
    expect(board.getState()).toMatchObject({ running: false, speed: 5, rule: 'B3/S23' })
    expect(Object.values(asks).map((ask) => ask.mock.calls)).toEqual([
      [[true]],
      [[50]],
      [['B36/S23']],
    ])
    await update({ running: true, speed: 50, rule: 'B36/S23', ...asks })
    expect(board.getState()).toMatchObject({ running: true, speed: 50, rule: 'B36/S23' })
  })

  test('is asked to stop, once, when the board settles', async () => {
    const onRunningChange = vi.fn()
    const { board } = await mount({
      pattern: rle('block'),
      running: true,
      speed: 100,
      stopWhen: 'still',
      onRunningChange,
    })
    await waitFor(() => expect(board.getState().generation).toBeGreaterThan(10), {
      timeout: 20_000,
    })
    expect(onRunningChange.mock.calls).toEqual([[false]])
  })

  test("gets a file's own rule, and the file arrives whole as one undo step", async () => {
    const boards = []
    const Expose = () => void boards.push(useBoard())
    function Parent() {
      const [rule, setRule] = useState('B3/S23')
      return (
        <LifeBoard rule={rule} onRuleChange={setRule} history>
          <Expose />
        </LifeBoard>
      )
    }
    render(<Parent />)
    const board = boards.at(-1)
    await act(async () => {
      await board.load('x = 2, y = 1, rule = /2/3\nAB!')
      expect(board.getState()).toMatchObject({ rule: '/2/3', population: 2, warnings: [] })
    })
    await act(() => board.undo())
    await act(() => board.getPattern())
    expect(board.getState()).toMatchObject({
      rule: 'B3/S23',
      population: 0,
      canUndo: false,
      canRedo: true,
    })
  })
})

describe('a bad prop', () => {
  test.each([
    [{ pattern: 'Hello there' }, /no pattern/],
    [{ pattern: 42 }, /must be text/],
    [{ pattern: null }, /must be text/],
    [{ rule: 'Lfie' }, /Lfie/],
    [{ rule: 7 }, /rule/],
    [{ columns: 0, rows: 5 }, /0×5/],
    [{ columns: NaN, rows: 5 }, /NaN×5/],
    [{ columns: 1e5, rows: 1e5 }, /2\^28/],
    [{ cellSize: 0 }, /cellSize/],
    [{ speed: -1 }, /speed/],
    [{ topology: 'doughnut' }, /doughnut/],
    [{ colorMode: 'neon' }, /neon/],
    [{ algorithm: 'magic' }, /magic/],
    [{ soup: { density: 7 }, pattern: undefined }, /density/],
    [{ defaultView: { x: NaN, y: 0, width: 5, height: 5 } }, /NaN/],
  ])('%o is reported and shown, and mending it mends the board', async (bad, message) => {
    const onError = vi.fn()
    const { board, update } = await mount({ pattern: '3o!', ...bad, onError })
    expect(onError.mock.calls).toEqual([[expect.objectContaining({ name: 'LifeError' })]])
    expect(screen.getByRole('alert')).toHaveTextContent(message)
    await update({ pattern: '3o!', onError })
    expect(screen.queryByRole('alert')).toBeNull()
    expect(board.getState().population).toBe(3)
  })

  test.each([
    { pattern: '<img src=x>' },
    { rule: 'Lfie' },
    { columns: NaN },
    { cellSize: NaN },
    { speed: 0 },
  ])('%o that comes later leaves the cells alone', async (bad) => {
    const { board, update } = await mount({ pattern: '3o!' })
    await update({ pattern: '3o!', ...bad })
    expect(screen.getByRole('alert')).toBeVisible()
    expect(board.getState().population).toBe(3)
  })
})

test('a setting under a provider is ignored, with a warning', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const board = createBoard()
  render(
    <LifeProvider board={board}>
      <LifeBoard speed={3} />
    </LifeProvider>,
  )
  expect(warn.mock.lastCall[0]).toContain('speed')
  expect(board.getState().speed).toBe(10)
})

test('a selector re-renders only for its own part', async () => {
  const board = createBoard({ pattern: '3o!' })
  const rendered = vi.fn()
  const Population = () => void rendered(useBoardState(({ population }) => ({ population })))
  render(
    <LifeProvider board={board}>
      <Population />
    </LifeProvider>,
  )
  await act(() => board.step(3))
  await act(() => board.clear())
  expect(rendered.mock.calls).toEqual([[{ population: 3 }], [{ population: 0 }]])
})

test.each([
  ['a glider', () => ({ pattern: rle('glider') }), 5],
  [
    'a soup',
    () => ({ soup: { density: 1 }, columns: 9, rows: 9, defaultRunning: true, speed: 0.01 }),
    81,
  ],
  [
    'a random pattern',
    (side) => ({ pattern: randomSoup({ width: side, height: side, density: 1 }) }),
    16,
  ],
])('%s hydrates with no warning', async (_, propsFor, population) => {
  const complaints = vi.spyOn(console, 'error')
  const page = (side) => (
    <LifeBoard {...propsFor(side)}>
      <Readout />
    </LifeBoard>
  )
  const container = document.body.appendChild(document.createElement('div'))
  container.innerHTML = renderOnServer(page(3))
  const root = await act(async () =>
    hydrateRoot(container, page(4), { onRecoverableError: console.error }),
  )
  expect(container).toHaveTextContent(`Population ${population}`)
  expect(complaints).not.toHaveBeenCalled()
  act(() => root.unmount())
})

test('a refused prop is tried again, and holds up no other', async () => {
  const { board, update } = await mount({ pattern: '3o!', columns: 10, rows: 10 })
  await update({ pattern: '20o!', columns: 10, rows: 10, speed: 0, readOnly: true })
  expect(board.getState()).toMatchObject({ population: 3, readOnly: true })
  await update({ pattern: '20o!', columns: 30, rows: 10, speed: 0 })
  expect(board.getState().population).toBe(20)
  expect(screen.getByRole('alert')).toHaveTextContent('speed')
})

test('a new topology keeps the size of a board that made room for its pattern', async () => {
  const { board, update } = await mount({ pattern: '90o!', topology: 'torus' })
  await update({ pattern: '90o!', topology: 'bounded' })
  expect(board.getState()).toMatchObject({ population: 90, topology: 'bounded' })
})

test('a board that its parent keeps running recovers from an error', async () => {
  const { board, update } = await mount({
    running: true,
    speed: 200,
    pattern: `#CXRLE Pos=0,0 Gen=${2 ** 53 - 1}\nx = 1, y = 1\no!`,
  })
  await screen.findByRole('alert', {}, { timeout: 20_000 })
  await update({ running: true, speed: 200, pattern: rle('glider') })
  await waitFor(
    () => expect(board.getState().timeline).toSatisfy(({ start, end }) => start === 0 && end > 3),
    { timeout: 20_000 },
  )
})

test('a parent that has yet to answer is told of the next request too', async () => {
  const onRunningChange = vi.fn()
  const { board } = await mount({ running: true, speed: 0.01, onRunningChange })
  board.pause()
  board.play()
  expect(onRunningChange.mock.calls).toEqual([[false], [true]])
})

test('a second error of the same kind shows its own message', async () => {
  const board = createBoard()
  const Message = () => <output>{useBoardState((state) => state.error)?.message}</output>
  render(
    <LifeProvider board={board}>
      <LifeBoard />
      <Message />
    </LifeProvider>,
  )
  for (const rule of ['Lfie', 'Lief']) {
    await act(() => board.setRule(rule).catch(board.report))
    expect(screen.getByRole('alert')).toHaveTextContent(rule)
    expect(screen.getByRole('status')).toHaveTextContent(rule)
  }
})

test('a board that is wrapped anew at each render works, and its own commands are the ones used', async () => {
  const calls = []
  function Wrapped() {
    const board = useCreateBoard({ pattern: '3o!' })
    const { generation } = useSyncExternalStore(board.subscribe, board.getState)
    const step = () => (calls.push(generation), board.step())
    return (
      <LifeProvider board={{ ...board, step }}>
        <LifeBoard />
        <StepButton />
        <Readout />
      </LifeProvider>
    )
  }
  const { container } = render(<Wrapped />)
  fireEvent.click(screen.getByRole('button', { name: 'Step' }))
  await waitFor(() => expect(container).toHaveTextContent('Generation 1'), { timeout: 20_000 })
  fireEvent.keyDown(screen.getByRole('application'), { key: '.' })
  await waitFor(() => expect(container).toHaveTextContent('Generation 2'), { timeout: 20_000 })
  expect(calls).toEqual([0, 1])
})
