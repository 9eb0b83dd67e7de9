import {
  createBoard,
  LifeBoard,
  LifeProvider,
  type Board,
  type BoardOptions,
  type ColorMode,
} from 'lifeboard'
import { createUniverse, randomSoup } from 'lifeboard/engine'
import { createRoot } from 'react-dom/client'

/** Together they end before a full-speed soup has settled. */
const WARM_UP_MS = 700
const MEASURE_MS = 2000

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

async function show(options: BoardOptions): Promise<Board> {
  const board = createBoard({ history: true, ...options })
  createRoot(document.getElementById('root') as HTMLElement).render(
    <LifeProvider board={board}>
      <LifeBoard style={{ height: '100vh' }} />
    </LifeProvider>,
  )
  await sleep(100)
  await board.step(0)
  return board
}

/** Animation frames a second that have a new generation to draw. */
async function frameRate(colorMode: ColorMode, speed: number): Promise<number> {
  const board = await show({
    soup: { seed: 1 },
    topology: 'torus',
    cellSize: 1,
    colorMode,
    speed,
  })
  board.play()
  await sleep(WARM_UP_MS)
  const start = await new Promise<number>(requestAnimationFrame)
  let [frames, shown, time] = [0, board.getState().generation, start]
  while (time - start < MEASURE_MS) {
    time = await new Promise<number>(requestAnimationFrame)
    if (board.getState().generation !== shown) frames++
    shown = board.getState().generation
  }
  return (1000 * frames) / (time - start)
}

/** The longest wait of a timer on the main thread during heavy work, and how long Stop then takes. */
async function responsiveness(
  work: 'soup' | 'jump',
): Promise<{ longestTask: number; stop: number }> {
  const board = await show(
    work === 'soup'
      ? { soup: { seed: 1 }, columns: 4096, rows: 4096, speed: Infinity }
      : { pattern: randomSoup({ width: 6000, height: 6000, seed: 1 }), algorithm: 'hashlife' },
  )
  await sleep(WARM_UP_MS)
  let [longestTask, last] = [0, performance.now()]
  const timer = setInterval(() => {
    longestTask = Math.max(longestTask, performance.now() - last)
    last = performance.now()
  })
  if (work === 'soup') board.play()
  else void board.step(2 ** 40)
  await sleep(MEASURE_MS)
  const { running, progress } = board.getState()
  if (!running && !progress) throw new Error('The work ended before it could be stopped.')

  let stopped = performance.now()
  const asked = stopped
  board.subscribe(() => (stopped = performance.now()))
  board.pause()
  await sleep(WARM_UP_MS)
  clearInterval(timer)
  return { longestTask, stop: stopped - asked }
}

/** All that a new page waits for: reading the rule, finding its circuit, compiling, and stepping. */
function firstStep(rule: string): number {
  const pattern = randomSoup({ width: 64, height: 64, seed: 1 })
  const start = performance.now()
  createUniverse({ pattern, rule, columns: 64, rows: 64 }).step()
  return performance.now() - start
}

const measures = { frameRate, responsiveness, firstStep }

declare global {
  interface Window {
    measures: typeof measures
  }
}

window.measures = measures
