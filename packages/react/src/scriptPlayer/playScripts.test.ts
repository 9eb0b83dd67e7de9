import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { boardWith, cellsOn, resize } from '../../test/boards'
import { insidesOf } from '../board/createBoard'
import { playScripts } from './playScripts'

const BLOCK = 'x = 2, y = 2\n2o$2o!'
const scripted = (text, rle = BLOCK) => `#C [[ ${text} ]]\n${rle}`

beforeEach(() => void vi.useRealTimers().unstubAllGlobals())

async function settle(board) {
  do await board.getPattern()
  while (insidesOf(board).queue.turns.length > 0)
  return board.getState()
}

async function playing(pattern?, options = {}) {
  const board = boardWith({ pattern, history: true, ...options })
  const stop = playScripts(insidesOf(board), () => {})
  onTestFinished(stop)
  await settle(board)
  return Object.assign(board, { stop })
}

function fakeFrames() {
  vi.useFakeTimers()
  vi.stubGlobal('requestAnimationFrame', (tick) => setTimeout(tick, 16))
  vi.stubGlobal('cancelAnimationFrame', clearTimeout)
}

/** A board whose clock the test moves. */
async function timed(text, options = {}) {
  const board = await playing(undefined, options)
  await board.step(5000)
  await board.stepBack()
  fakeFrames()
  await board.load(scripted(text))
  await settle(board)
  return board
}

describe('pastes', () => {
  test('of generation 0 are the start of the run, and no edit', async () => {
    const onEdit = vi.fn()
    const board = await playing(scripted('PASTE 3o! 9 9'), { onEdit })
    expect(board.getState()).toMatchObject({ population: 7, canUndo: false, warnings: [] })
    expect(board.getState().runStart.population).toBe(7)
    expect(new Set(onEdit.mock.calls.map(([{ cause }]) => cause))).toEqual(new Set(['setup']))
  })

  test.each([
    ['XOR PASTE 3o!', '2,0 0,1 1,1'],
    ['AND PASTE bo!', '1,0 0,1 1,1'],
    ['COPY PASTE b2$3bo!', '3,2'],
    ['COPY PASTE 2bo! 1 2 RCCW', '0,0 1,0 0,1'],
  ])('PASTEMODE %s', async (text, cells) => {
    expect((await cellsOn(await playing(scripted(`PASTEMODE ${text}`)))).join(' ')).toBe(cells)
  })

  const GUN = scripted(
    `RLE g bo$2bo$3o! PASTEDELTA 0 1 PASTET EVERY 24 10 130 PASTE g 8 8
    PASTET 200 7 PASTEMODE XOR PASTE 2o$2o! -9 -9`.replace(/\s+/g, ' '),
  )

  /** Each generation of that, drawn by hand. */
  async function byHand(last) {
    const board = boardWith({ pattern: BLOCK })
    const glider = [1, 2, 0, 1, 2].map((x, index) => [x, Math.min(index, 2)])
    const block = (state) => [0, 1, 2, 3].map((n) => [-9 + (n & 1), -9 + (n >> 1), state] as const)
    const generations = []
    for (let generation = 0; generation <= last; generation++, await board.step()) {
      const repeat = (generation - 10) / 24
      if (Number.isInteger(repeat) && generation <= 130)
        await board.setCells(glider.map(([x, y]) => [8 + x, 8 + y + repeat, 1] as const))
      if (generation === 200 || generation === 207)
        await board.setCells(block(Number(generation === 200)))
      generations.push(await cellsOn(board))
    }
    return generations
  }

  test.each(['auto', 'hashlife'])('are exact wherever %s goes in time', async (algorithm) => {
    const [expected, board] = [await byHand(260), await playing(GUN, { algorithm })]
    const { revision } = board.getState()
    let seed = 7
    const below = (limit) => (seed = (seed * 48271) % 0x7fffffff) % limit
    const near = () => [10, 34, 130, 200, 207, 240][below(6)] + below(3) - 1
    const moves = [board.stepBack, board.step, board.reset, () => board.goTo(near())]
    for (let count = 0; count < 80; count++) {
      await (moves[below(6)] ?? moves[3])()
      expect(await cellsOn(board)).toEqual(expected[board.getState().generation])
    }
    expect(board.getState().revision).toBe(revision)
  })

  test('come again in each loop, and a board that waits for one has not settled', async () => {
    const board = await playing(scripted('LOOP 50 PASTET 40 PASTE 3o! 9 9'))
    await board.step(39)
    expect(board.getState()).toMatchObject({ population: 4, settled: null })
    await board.step(11)
    expect(board.getState()).toMatchObject({ generation: 0, population: 4 })
    await board.step(45)
    expect(board.getState().population).toBe(7)
  })

  test('are not added twice to a saved board, even an edited one', async () => {
    const board = await playing(scripted('PASTEMODE XOR PASTE 2o$2o! 9 9 PASTET 20 PASTE 3o! 20 0'))
    async function reopened() {
      const other = await playing()
      const runStart = await board.getText('rle', board.getState().runStart)
      await other.open(await board.getText(), { runStart })
      expect(await settle(other)).toMatchObject({ warnings: [] })
      expect(await cellsOn(other)).toEqual(await cellsOn(board))
      await other.reset()
      await other.goTo(30)
      return other.getState().population
    }
    expect(await reopened()).toBe(11)
    await board.step(5)
    await board.clear({ x: 0, y: 0, width: 2, height: 2 })
    expect(await reopened()).toBe(7)
    await board.goTo(25)
    expect(await reopened()).toBe(7)
  })

  test('open a post that comes from the clipboard, where plain cells are a brush', async () => {
    const board = await playing()
    await board.paste(scripted('GPS 5 ZOOM 8'))
    expect(await settle(board)).toMatchObject({ population: 0, pasting: true })
    await board.paste(scripted('PASTE 3o! 9 9', 'x = 1, y = 1\nb!'))
    expect(await settle(board)).toMatchObject({ population: 3, warnings: [] })
    await board.paste(scripted('AUTOSTART'))
    expect(await settle(board)).toMatchObject({ running: true })
  })

  test('are there for a step that is asked for along with the load', async () => {
    const board = await playing()
    await Promise.all([board.load(scripted('PASTE 3o! 9 9')), board.step(3)])
    expect(await settle(board)).toMatchObject({ generation: 3, population: 7 })
    expect(await cellsOn(board)).toContainEqual([10, 8])
  })

  test('catch up with a run that was saved without them', async () => {
    const [board, runStart] = [await playing(), scripted('PASTE 3o! 9 9')]
    await board.open(`#CXRLE Gen=3\n${runStart}`, { runStart })
    expect(await settle(board)).toMatchObject({ generation: 3, population: 7, warnings: [] })
    expect(await cellsOn(board)).toContainEqual([10, 8])
  })

  test('stay on a finite board, and count from its middle wherever the cells are', async () => {
    const text = 'PASTE 9o! 4 3'
    const own = await playing(scripted(text, 'x = 2, y = 2, rule = B3/S23:P12,12\n2o$2o!'))
    expect((await cellsOn(own)).slice(4).join(' ')).toBe('9,8 10,8 11,8')
    expect(own.getState().codedWarnings).toMatchObject([{ code: 'cells-cut-off' }])
    const offCentre = await playing(
      scripted(text, '#CXRLE Pos=-6,-6\nx = 2, y = 2, rule = B3/S23:P12,12\n2o$2o!'),
    )
    expect((await cellsOn(offCentre)).slice(4).join(' ')).toBe('9,8 10,8 11,8')
    expect(offCentre.getState().codedWarnings).toMatchObject([{ code: 'cells-cut-off' }])
  })

  test("say that their place is in doubt on a grid, if the pattern's text has no rows", async () => {
    const board = await playing('#Life 1.06\n#R B3/S23:P12,12\n#D [[ PASTE o! 3 3 ]]\n0 0')
    expect(board.getState().warnings).toEqual([expect.stringContaining('is a guess')])
  })
})

describe('a run', () => {
  test('starts, waits and stops on the very generation', async () => {
    const board = await timed('AUTOSTART STEP 7 T 30 PAUSE 1 STOP 100')
    await vi.advanceTimersByTimeAsync(900)
    expect(board.getState()).toMatchObject({ generation: 30, running: true, speed: 420 })
    await vi.advanceTimersByTimeAsync(1000)
    expect(board.getState()).toMatchObject({ generation: 100, running: false })
    board.play()
    await vi.advanceTimersByTimeAsync(100)
    expect(board.getState().generation).toBeGreaterThan(100)
  })

  test('opens at the beginning on a board that is running, and tours a still life', async () => {
    const board = await timed('SNOW', { stopWhen: 'still', speed: 200 })
    await board.load('b2o$2o$bo!')
    board.play()
    await vi.advanceTimersByTimeAsync(0)
    const loading = board.load(scripted('PAUSE 1 T 30 X 9'))
    // The run's next step now waits behind the load.
    vi.advanceTimersByTime(20)
    await loading
    await vi.advanceTimersByTimeAsync(500)
    expect(board.getState()).toMatchObject({ generation: 0, running: true })
    await vi.advanceTimersByTimeAsync(2000)
    expect(board.getState()).toMatchObject({ running: false, stopWhen: 'still', camera: { x: 10 } })
  })

  test('opens at STARTFROM, and can go back from there', async () => {
    const board = await playing(scripted('STARTFROM 12'))
    expect(board.getState()).toMatchObject({ generation: 12, timeline: { start: 0 } })
  })

  test('has all that a script set undone by the next pattern, and back by undo', async () => {
    const onSpeedChange = vi.fn()
    const board = await timed('AUTOSTART GPS 30 LOOP 5 SNOW', { onSpeedChange })
    expect(board.getState()).toMatchObject({ running: true, speed: 30 })
    expect(board.getState().codedWarnings).toEqual([
      { code: 'script-ignored', message: "Not played from the pattern's script: SNOW." },
    ])
    await board.load(BLOCK)
    await board.step(9)
    expect(board.getState()).toMatchObject({ running: false, speed: 10, generation: 9 })
    expect(board.getState().warnings).toEqual([])
    await board.undo()
    await board.undo()
    expect(await settle(board)).toMatchObject({ running: false, speed: 30, canRedo: true })
    expect(onSpeedChange).not.toHaveBeenCalled()
  })

  test.each(['', 'PASTE 2o$2o! 9 9'])('starts again with the same post: %j', async (paste) => {
    const text = `AUTOSTART STARTFROM 7 ${paste}`
    const board = await timed(text)
    board.pause()
    await board.open(scripted(text))
    expect(await settle(board)).toMatchObject({ running: true, generation: 7 })
  })

  test('is not started again by an edit or a change of rule', async () => {
    const board = await timed('AUTOSTART PASTE 2o$2o! 4 4')
    await board.reset()
    await board.setRule('B36/S23')
    await board.setCells([[8, 8, 1]])
    expect(await settle(board)).toMatchObject({ running: false })
  })

  test.each(['', 'PASTE 2o$2o! 4 4'])(
    'is not started again by a change of grid: %j',
    async (paste) => {
      const board = await timed(`AUTOSTART ${paste}`)
      await board.reset()
      await board.setGrid({ topology: 'torus', columns: 20, rows: 20 })
      expect(await settle(board)).toMatchObject({ running: false, warnings: [] })
    },
  )

  test.each([
    [{ readOnly: true }, false],
    [{ readOnly: true, defaultRunning: false }, false],
    [{ readOnly: true, defaultRunning: true }, true],
    [{}, true],
  ])('under VIEWONLY on a board with %j, can start: %s', async (options, running) => {
    const board = await timed('VIEWONLY AUTOSTART', { ...options, stopWhen: 'never' })
    if (!options.defaultRunning) expect(board.getState().running).toBe(false)
    board.play()
    await vi.advanceTimersByTimeAsync(500)
    expect(board.getState().running).toBe(running)
    expect(board.getState().generation > 0).toBe(running)
  })

  test('keeps a speed that the user chooses', async () => {
    const board = await playing(scripted('T 5 GPS 30 T 10 GPS 2'))
    board.setSpeed(17)
    await board.step(7)
    board.stop()
    expect(board.getState().speed).toBe(17)
  })

  test('goes on without a script that is past the limit', async () => {
    const board = await playing(scripted('X 1 '.repeat(10_001)))
    expect(board.getState().error).toMatchObject({ code: 'limit' })
    await board.step()
    expect(board.getState().generation).toBe(1)
  })
})

describe('the camera', () => {
  test('tracks until someone moves it, and again after a reset', async () => {
    const board = await playing(scripted('ZOOM 8 TRACK 1/2 0'))
    await board.step(10)
    expect(board.getState().camera).toEqual({ x: 6, y: 1, zoom: 8 })
    board.setCamera({ zoom: 3 })
    await board.step(10)
    expect(board.getState().camera).toEqual({ x: 6, y: 1, zoom: 3 })
    await board.reset({ view: true })
    await board.step(4)
    expect(board.getState().camera).toEqual({ x: 3, y: 1, zoom: 8 })
  })

  test('keeps to the script through an edit and a resize', async () => {
    const board = await playing(scripted('X 0 Y 0 T 10 X 50 ZOOM 4'))
    await board.setCells([[-90, 0, 1]])
    resize(board, { width: 300, height: 200 })
    await board.step(10)
    expect(board.getState().camera).toEqual({ x: 51, y: 1, zoom: 4 })
  })

  test('counts the marks that a pattern has lost', async () => {
    const board = await playing(scripted('X 3', 'x = 9, y = 1, rule = LifeHistory\nA7.D!'), {
      marks: false,
    })
    expect(board.getState().camera.x).toBe(7)
    expect(board.getState().codedWarnings).toMatchObject([{ code: 'states-dropped' }])
  })

  // LifeViewer has these cameras, in a view of this size.
  test.each([
    ['TRACKBOX 2 0 0 0', BLOCK, 20, [21, 1, 5.71]],
    ['ZOOM 4 X 5 TRACKBOX 1 2 0 -1', BLOCK, 5, [8.5, 3.5, 1.41]],
    ['ZOOM 10 TRACKBOX 0 1 0 0', '2o$2o19$38b2o$38b2o!', 20, [20, 21, 7.62]],
    ['AUTOFIT HISTORYFIT', 'bo$2bo$3o!', 100, [14, 14, 13.71]],
  ])('plays %s', async (text, rle, generation, camera) => {
    const board = await playing(scripted(text, rle))
    resize(board, { width: 600, height: 480 })
    await board.step(2 * generation)
    await board.goTo(generation)
    expect(Object.values(board.getState().camera).map((n) => +n.toFixed(2))).toEqual(camera)
  })

  test("is the script's again after a load and its undo", async () => {
    const board = await playing(scripted('ZOOM 8 TRACK 1 0'))
    await board.step(5)
    await board.load('#CXRLE Pos=900,900\n3o!')
    await board.undo()
    await board.step(5)
    expect(board.getState().camera).toEqual({ x: 11, y: 1, zoom: 8 })
  })

  test("is the script's again when a saved board is opened over itself", async () => {
    const board = await playing(scripted('ZOOM 8 TRACK 1 0'))
    await board.step(5)
    board.setCamera({ zoom: 3 })
    await board.setCells([[4, 4, 1]])
    expect(board.getState().camera).toEqual({ x: 6, y: 1, zoom: 3 })
    await board.open(await board.getText('rle'))
    await board.step(5)
    expect(board.getState().camera).toEqual({ x: 11, y: 1, zoom: 8 })
  })

  test('goes on tracking when a host restores the view that the script has', async () => {
    const board = await playing(scripted('ZOOM 8 TRACK 1 0'))
    board.setCamera({ x: 1, y: 1, zoom: 8 })
    await board.step(5)
    expect(board.getState().camera).toEqual({ x: 6, y: 1, zoom: 8 })
  })

  test("is left at a host's defaultView by a script that gives only an angle", async () => {
    const defaultView = { x: 50, y: 50, width: 20, height: 20 }
    const board = await playing(scripted('ANGLE 30'), { defaultView })
    expect(board.getState().camera).toMatchObject({ x: 60, y: 60 })
  })

  test('keeps moving cells in view with AUTOFIT', async () => {
    const board = await playing(scripted('AUTOFIT', 'bo$2bo$3o!'))
    await board.step(400)
    expect(Math.abs(board.getState().camera.x - 101.5)).toBeLessThanOrEqual(2)
  })

  test('is still, and the run waits, for a user who prefers reduced motion', async () => {
    vi.stubGlobal('matchMedia', () => ({ matches: true }))
    const board = await playing(scripted('AUTOSTART ZOOM 8 TRACK 1 0'))
    expect(board.getState().running).toBe(false)
    await board.step(10)
    expect(board.getState().camera).toEqual({ x: 1, y: 1, zoom: 8 })
  })
})

test('AUTOSTART ends inspection, as any start of a run does', async () => {
  const board = await playing()
  board.setInspecting(true)
  await board.open(scripted('AUTOSTART'))
  expect(await settle(board)).toMatchObject({ running: true, inspecting: false })
})

test.each(['load', 'open', 'paste'])('%s stops a run for AUTOSTART OFF', async (command) => {
  const board = await playing('3o!', { defaultRunning: true })
  await board[command](scripted('AUTOSTART OFF LABEL 0 0 8 "Block"'))
  expect(await settle(board)).toMatchObject({ running: false, generation: 0, population: 4 })
})

test('a pasted brush says that its script is left out, unless that would do nothing', async () => {
  const board = await playing()
  await board.paste(scripted('ZOOM 8 GPS 5 LOOP 30'))
  expect(board.getState().codedWarnings).toMatchObject([{ code: 'script-ignored' }])
  await board.paste(scripted('THUMBSIZE 2'))
  expect(board.getState()).toMatchObject({ pasting: true, warnings: [] })
})
