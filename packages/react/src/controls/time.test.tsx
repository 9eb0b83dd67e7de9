import { act, fireEvent, render, screen, waitFor } from '@testing-library/react'
import { useState } from 'react'
import { expect, test, vi } from 'vitest'
import { boardWith, cellsOn, evolved, raceTheClock, rle } from '../../test/boards'
import { field, press } from '../../test/controls'
import { insidesOf } from '../board/createBoard'
import * as Life from '../index'

const pattern = rle('r-pentomino')

/** Renders a board with the options, and gives it with a way to change them. */
function host(options, children?) {
  const held = { board: undefined as never as Life.Board }
  function Host(props) {
    const board = Life.useCreateBoard({ pattern, ...props })
    return (
      <Life.LifeProvider board={board}>
        <i ref={() => void (held.board = board)} />
        {children}
      </Life.LifeProvider>
    )
  }
  const { rerender } = render(<Host {...options} />)
  return { board: held.board, set: (changes) => rerender(<Host {...options} {...changes} />) }
}

test('a controlled generation is shown exactly, however fast it changes', async () => {
  const { board, set } = host({ generation: 30, history: true })
  expect(await act(() => cellsOn(board))).toEqual(evolved({ pattern }, 30))
  for (const generation of [200, 5, 90, 12.7]) set({ generation })
  expect(await act(() => cellsOn(board))).toEqual(evolved({ pattern }, 12))
  expect(board.getState().canUndo).toBe(false)

  set({ generation: 12, pattern: rle('acorn') })
  await waitFor(() =>
    expect(board.getState()).toMatchObject({ generation: 12, runStart: { population: 7 } }),
  )
  set({ generation: -1 })
  await waitFor(() => expect(board.getState().error?.message).toMatch(/^generation must/))
})

test('a long way is gone in full, though the generation changed while that waited', async () => {
  const { board, set } = host({ generation: 0 })
  raceTheClock(30)
  for (const generation of [50, 113]) set({ generation })
  expect(await act(() => board.getPattern())).toMatchObject({ generation: 113 })
})

test('a board that leads others runs on while it is off screen', async () => {
  const onGenerationChange = vi.fn()
  const { board } = host({ generation: 0, onGenerationChange, speed: 100 })
  insidesOf(board).run.setVisible({}, false)
  act(board.play)
  await waitFor(() => expect(onGenerationChange).toHaveBeenCalled())
})

test('steps and the run only ask for another generation', async () => {
  const onGenerationChange = vi.fn()
  const { board } = host({ generation: 4, onGenerationChange, speed: 100 })
  await act(() => Promise.all([board.step(3), board.reset()]))
  act(board.play)
  await waitFor(() => expect(onGenerationChange.mock.calls.length).toBeGreaterThan(3))
  expect(onGenerationChange.mock.calls.slice(0, 2)).toEqual([[7], [0]])
  expect(board.getState().generation).toBe(4)
})

test('two boards that share a generation stay in lockstep, run or scrubbed', async () => {
  function Pair() {
    const [generation, setGeneration] = useState(0)
    const lead = Life.useCreateBoard({
      pattern,
      generation,
      onGenerationChange: setGeneration,
      speed: 200,
    })
    return (
      <>
        <Life.LifeProvider board={lead}>
          <Life.PlayButton />
          <Life.Timeline end={500} />
          <Life.Readout role="note" />
        </Life.LifeProvider>
        <Life.LifeBoard pattern={pattern} generation={generation}>
          <Life.Readout role="note" />
        </Life.LifeBoard>
      </>
    )
  }
  render(<Pair />)
  const readouts = () => screen.getAllByRole('note').map((note) => note.textContent)
  fireEvent.change(field('Timeline'), { target: { value: 300 } })
  await waitFor(() => expect(readouts()).toEqual(Array(2).fill('Generation 300 Population 168')))
  await press('Go')
  await waitFor(() => expect(readouts()[1]).not.toContain('Generation 300'))
  await press('Stop')
  await waitFor(() => expect(readouts()[0]).toBe(readouts()[1]))
})

test('a loop shows its last generation, and then its first', async () => {
  const seen: number[] = []
  const onGeneration = ({ generation }) => seen.push(generation)
  const board = boardWith({ pattern, loop: 6, speed: 1000, onGeneration })
  await board.step(9)
  expect(seen).toEqual([2])
  board.play()
  await vi.waitUntil(() => seen.lastIndexOf(0) > seen.indexOf(0), { timeout: 20_000 })
  expect(Math.max(...seen)).toBe(6)
  expect(seen.filter((_, at) => seen[at + 1] === 0).slice(0, 2)).toEqual([6, 6])
})
