// Measures a board's commands, each against another of its own in the same run. See docs/performance.md.
import { finish, moveTo, unwrapPattern } from '@engine/pattern'
import { createBoard, type Board } from 'lifeboard'
import { parsePattern } from 'lifeboard/engine'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { forecast } from '../packages/react/src/runner/forecast'
import { GOLLY_PATTERNS, hasGollyPatterns } from './works'
import { formatNumber, markdownTable, median } from './table'

const ROUNDS = 5
const STEPS_TIMED = 200
const REGION_SIDE = 20_000
const GUN =
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!'
const EATER = '2o$obo$2bo$2b2o!'

type Comparison = [work: string, ms: number, against: string, theirMs: number]

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

async function medianOf(times: number, work: () => Promise<unknown>): Promise<number> {
  const measured: number[] = []
  while (measured.length < times) measured.push(await timeOf(work))
  return median(measured)
}

async function lateStep(): Promise<Comparison[]> {
  const [young, old] = [0, 1].map(() => createBoard({ pattern: 'bo$2bo$3o!', history: true }))
  while (old.getState().generation < 10_000) await old.step()
  const [late, early] = [
    await medianOf(STEPS_TIMED, old.step),
    await medianOf(STEPS_TIMED, young.step),
  ]
  for (const board of [young, old]) board.dispose()
  return [['Step 10,000 of a glider, with history', late, 'its first steps', early]]
}

async function stepsBack(): Promise<Comparison[]> {
  const board = createBoard({ soup: { seed: 1 }, columns: 512, rows: 512, history: true })
  await board.step(9000)
  const first = await timeOf(board.stepBack)
  const back = await medianOf(STEPS_TIMED, board.stepBack)
  const forward = await medianOf(STEPS_TIMED, board.step)
  board.dispose()
  return [
    ['512² soup at 9,000: the first step back', first, 'a step', forward],
    ['512² soup at 9,000: each further one', back, 'a step', forward],
  ]
}

async function regionEdits(): Promise<Comparison[]> {
  if (!hasGollyPatterns) return []
  const file = readFileSync(join(GOLLY_PATTERNS, 'HashLife/metapixel-parity64.mc.gz'))
  const board: Board = createBoard({ history: true })
  const load = await timeOf(() => board.open(file))
  const { x = 0, y = 0 } = board.getState().bounds ?? {}
  const region = { x: x + 1001, y: y + 1001, width: REGION_SIDE, height: REGION_SIDE }
  const edits = {
    Clearing: () => board.clear(region),
    Moving: () => board.moveSelection(333, 77),
    Turning: () => board.transform('rotate-right'),
  }
  const comparisons: Comparison[] = []
  for (const [name, edit] of Object.entries(edits)) {
    board.select(region)
    comparisons.push([
      `${name} 20,000² cells of metapixel-parity64`,
      await timeOf(edit),
      'loading it',
      load,
    ])
    await board.undo()
  }
  board.dispose()
  return comparisons
}

/** The worker's part of a forecast, by CPU time, with an eater on each cell about a gun's stream. */
function forecasts(): Comparison[] {
  const [gun, eater] = [GUN, EATER].map((text) => unwrapPattern(parsePattern(text)))
  const times = Array.from({ length: 200 }, (_, place) => {
    const brush = moveTo(eater.tree, 24 + (place % 20), 14 + Math.floor(place / 20))
    const before = process.cpuUsage()
    finish(forecast(gun, { brush, mode: 'flip' }))
    const { user, system } = process.cpuUsage(before)
    return (user + system) / 1000
  })
  return [
    ['Forecast of a gun and an eater: the median place', median(times), 'the target', 100],
    ['Forecast of a gun and an eater: the slowest of 200', Math.max(...times), 'the target', 100],
  ]
}

export async function benchmarkBoard(): Promise<string> {
  const rounds: Comparison[][] = []
  while (rounds.length < ROUNDS)
    rounds.push([
      ...(await lateStep()),
      ...(await stepsBack()),
      ...(await regionEdits()),
      ...forecasts(),
    ])
  const rows = rounds[0].map(([work, , against], row) => {
    const [ours, theirs] = ([1, 3] as const).map((side) =>
      median(rounds.map((round) => round[row][side])),
    )
    return [
      work,
      `${formatNumber(ours)} ms`,
      against,
      `${formatNumber(theirs)} ms`,
      `${formatNumber(ours / theirs)}×`,
    ]
  })
  return markdownTable(['Command', 'Time', 'Against', 'Time', 'Ratio'], rows)
}
