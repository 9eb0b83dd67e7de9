import { render, waitFor } from '@testing-library/react'
import { createRef } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, onTestFinished, test } from 'vitest'
import { boardWith } from '../../../test/boards'
import { LifeBoard, ObjectLabels } from '../../index'
import { watchObjects } from './watchObjects'

/** The names that a board's objects have at the moment. */
function watch(board) {
  const stop = new AbortController()
  onTestFinished(() => stop.abort())
  let named = []
  watchObjects(board, (next) => (named = next), stop.signal)
  return () => named.map(({ object }) => object.name)
}

test('it forwards its ref and props, and renders on a server', () => {
  const ref = createRef<HTMLSpanElement>()
  const board = (
    <LifeBoard pattern="3o!">
      <ObjectLabels ref={ref} id="mine" className="quiet" />
    </LifeBoard>
  )
  expect(renderToString(board)).toContain('life-objects quiet')
  render(board)
  expect(ref.current).toMatchObject({ id: 'mine', className: 'life-objects quiet' })
})

test('names follow the board through time and the camera, and never show progress', async () => {
  // The second of these becomes a beehive.
  const board = boardWith({ pattern: '2o10b4o$2o!', topology: 'infinite' })
  const tasks = new Set()
  board.subscribe(
    ({ progress }) => progress && progress.task !== 'jump' && tasks.add(progress.task),
  )
  await board.step(0)
  const names = watch(board)
  await waitFor(() => expect(names()).toEqual(['Block']))
  await board.step(20)
  await waitFor(() => expect(names()).toEqual(['Block', 'Beehive']))
  await board.reset()
  expect(names()).toEqual(['Block'])
  await board.step(100)
  board.setCamera({ x: 5000 })
  await board.step(100)
  await waitFor(() => expect(names()).toEqual([]))
  expect([...tasks]).toEqual([])
})
