// Measures a board's commands, each against another of its own in the same run. See docs/performance.md.
import { createBoard, type Board } from 'lifeboard'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { GOLLY_PATTERNS, hasGollyPatterns } from './works'
import { formatNumber, markdownTable, median } from './table'

const ROUNDS = 5
const STEPS_TIMED = 200
const REGION_SIDE = 20_000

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

export async function benchmarkBoard(): Promise<string> {
  const rounds: Comparison[][] = []
  while (rounds.length < ROUNDS)
    rounds.push([...(await lateStep()), ...(await stepsBack()), ...(await regionEdits())])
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
