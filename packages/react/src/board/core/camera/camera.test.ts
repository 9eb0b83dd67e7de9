import { containsRect } from '@engine/topology'
import { afterEach, expect, test, vi } from 'vitest'
import { boardWith, resize, rle, setOptions } from '../../../../test/boards'
import { visibleRect } from './camera'

const SIZE = { width: 1000, height: 500 }
const REGION = { x: 100, y: 100, width: 20, height: 10 }

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

async function shown(options = {}) {
  const board = boardWith({ pattern: rle('gosper-glider-gun'), ...options }, SIZE)
  await board.getPattern()
  return board
}

function fakeFrames() {
  vi.useFakeTimers()
  vi.stubGlobal('requestAnimationFrame', (tick) => setTimeout(tick, 10))
}

test('a reset can bring back what was in view when the run began', async () => {
  const board = await shown()
  board.setCamera({ x: 3, y: 4, zoom: 30 })
  await board.goTo(1e6)
  board.fit()
  await board.reset()
  expect(board.getState().camera.zoom).toBeLessThan(0.01)
  board.setCamera({ x: 3, y: 4, zoom: 30 })
  await board.goTo(1e6)
  board.fit()
  await board.reset({ view: true })
  expect(board.getState().camera).toEqual({ x: 3, y: 4, zoom: 30 })
})

test('following zooms out as the pattern grows, and back in no further than it began', async () => {
  const board = await shown({ following: true })
  await board.goTo(10_000)
  expect(board.getState().camera.zoom).toBeLessThan(1)
  await board.reset()
  expect(board.getState().camera.zoom).toBe(10)
})

test('following moves with time, when it is turned on and in a resize, but never for an edit', async () => {
  const board = await shown({ pattern: rle('glider'), history: true })
  const middle = async () => (await board.getPattern(), board.getState().camera.x)
  await board.step(400)
  board.setFollowing(true)
  const found = await middle()
  expect(found).toBeCloseTo(-98.5, -1)
  for (const edit of [() => board.place(-60, -99), () => board.place(-59, -99), board.undo]) {
    await edit()
    expect(await middle()).toBe(found)
  }
  await board.step()
  expect(await middle()).toBeCloseTo(-98.5, -1)
  board.setCamera({ x: 500 })
  resize(board, { width: 400, height: 200 })
  expect(await middle()).toBeCloseTo(-98.5, -1)
  await board.place(-60, -99)
  board.setCamera({ x: 500 })
  resize(board, { width: 300, height: 200 })
  expect(await middle()).toBe(500)
})

test.each([
  ['the plane', { pattern: '90000o!' }, 10],
  ['a pattern’s own large grid', { pattern: 'x = 1, y = 1, rule = B3/S23:T2000,2000\no!' }, 10],
  ['a filling board', { topology: 'torus' }, 10],
  ['a grid from the options', { columns: 250, rows: 250 }, 2],
  ['a default view', { defaultView: REGION }, 50],
  ['a locked view', { lockView: true }, 0.5],
])('after Clear from afar, %s has its usual zoom', async (_, options, zoom) => {
  const board = await shown(options)
  board.setCamera({ zoom: 0.5 })
  await board.clear()
  expect(board.getState().camera.zoom).toBe(zoom)
})

test('Clear leaves a view in which one can draw', async () => {
  const board = await shown()
  board.setCamera({ x: 300, y: 4, zoom: 6 })
  await board.clear()
  expect(board.getState().camera).toEqual({ x: 300, y: 4, zoom: 6 })
})

test.each([{}, { columns: 100, rows: 50 }])(
  'a new cell size keeps a drawing in view, on %j',
  async (options) => {
    const board = await shown({ ...options, pattern: undefined })
    board.setCamera({ x: 50, y: 25, zoom: 10 })
    await board.setCells([[90, 5, 1]])
    await board.setCellSize(5)
    expect(board.getState().camera).toEqual({ x: 50, y: 25, zoom: 5 })
    await board.setCellSize(40)
    const { camera, bounds } = board.getState()
    expect([camera.zoom, containsRect(visibleRect(camera, SIZE), bounds!)]).toEqual([40, true])
  },
)

test('fitting and opening keep clear of what covers the view', async () => {
  const board = await shown({ viewPadding: { right: 600 } })
  const rightEdge = () => {
    const { camera, bounds } = board.getState()
    return (bounds!.x + bounds!.width - camera.x) * camera.zoom + SIZE.width / 2
  }
  await board.open('200o!')
  expect(rightEdge()).toBe(300)
  await board.open('10o!')
  board.fit()
  expect(rightEdge()).toBe(320)
})

test('a filling board stays under a panel until it is fitted, and fills again once that goes', async () => {
  const board = await shown({ topology: 'torus', viewPadding: { right: 500 } })
  expect(board.getState().camera.zoom).toBe(10)
  board.fit()
  expect(board.getState().camera.zoom).toBe(5)
  setOptions(board, { viewPadding: undefined })
  await board.getPattern()
  expect(board.getState().camera).toEqual({ x: 50, y: 25, zoom: 10 })
})

test('a fit glides, and ends on its region whatever size the view has by then', async () => {
  const board = await shown()
  fakeFrames()
  const from = board.getState().camera
  board.fit(REGION, { duration: 400 })
  expect(board.getState().camera).toBe(from)
  await vi.advanceTimersByTimeAsync(200)
  expect(board.getState().camera.x).toBeCloseTo((from.x + 110) / 2)
  resize(board, { width: 400, height: 200 })
  await vi.advanceTimersByTimeAsync(300)
  expect(visibleRect(board.getState().camera, { width: 400, height: 200 })).toEqual(REGION)
  resize(board, SIZE)
  await board.getPattern()
  expect(visibleRect(board.getState().camera, SIZE)).toEqual(REGION)
})

test('a glide gives way to any other move, and is a cut under reduced motion', async () => {
  const board = await shown()
  fakeFrames()
  board.fit(REGION, { duration: 400 })
  await vi.advanceTimersByTimeAsync(100)
  board.setCamera({ x: 0 })
  await vi.advanceTimersByTimeAsync(500)
  expect(board.getState().camera.x).toBe(0)
  vi.stubGlobal('matchMedia', () => ({ matches: true }))
  board.fit(REGION, { duration: 400 })
  expect(board.getState().camera).toEqual({ x: 110, y: 105, zoom: 50 })
})

test('the host hears of each new choice of following, colours and palette', () => {
  const heard = vi.fn()
  const board = boardWith({
    onFollowingChange: heard,
    onColorModeChange: heard,
    onPaletteChange: heard,
  })
  for (let twice = 0; twice < 2; twice++) {
    board.setFollowing(true)
    board.setColorMode('age')
    board.setPalette('colorblind')
  }
  expect(heard.mock.calls).toEqual([[true], ['age'], ['colorblind']])
})
