// `pnpm bench [text]` measures the rows whose work has that text in it. See docs/performance.md.
import { cpus } from 'node:os'
import { benchmarkBoard } from './board'
import { benchmarkBrowser } from './browser'
import { hasBgolly, type Contestant } from './contestants'
import { GOLLY_5 } from './families'
import type { Figure, Results, Row } from './figures'
import type { Measurement } from './job'
import { rows } from './rows'
import { APGLUXE, searches } from './search'
import { formatNumber, markdownTable, median } from './table'
import { tables } from './tables'
import { benchmarkViewer } from './viewer'
import { GOLLY_PATTERNS, hasGollyPatterns } from './works'

/** These measure in their own way, and `pnpm bench` takes their names. */
const OWN_TABLES: Record<string, () => Promise<string>> = {
  commands: benchmarkBoard,
  chromium: benchmarkBrowser,
  lifeviewer: benchmarkViewer,
}

const ROUNDS = 5
/** Anything this slow is steady enough to be run once. */
const SLOW_MS = 3000

/** Every contestant runs in turn, round after round, so that a busy spell is shared by all. */
async function measureAll(contestants: Contestant[]): Promise<Results> {
  const runs = new Map(contestants.map((contestant) => [contestant, [] as Measurement[]]))
  const remaining = new Set(contestants)
  for (let round = 1; round <= ROUNDS; round++) {
    console.error(`Round ${round} of ${ROUNDS}`)
    for (const contestant of remaining) {
      const measurement = await contestant.measure()
      if (!measurement || measurement.first > SLOW_MS) remaining.delete(contestant)
      if (!measurement) continue
      const { population } = measurement
      const expected = (await contestant.expected?.()) ?? population
      if (population !== expected) {
        throw new Error(`${contestant.name} ended with ${population} cells, not ${expected}.`)
      }
      runs.get(contestant)?.push(measurement)
    }
  }
  return (contestant, quantity) => median(runs.get(contestant)?.map((run) => run[quantity]) ?? [])
}

function describe({ work, ours, against, theirs, target }: Row, results: Results): string[] {
  const bothRuns = (value: (run: 'first' | 'warm') => number): number[] => [
    value('first'),
    value('warm'),
  ]
  const show = ([first, warm]: number[], unit: string): string =>
    Number.isFinite(first)
      ? `${formatNumber(first)}${unit}${warm === first ? '' : ` (${formatNumber(warm)})`}`
      : '–'
  const figure = ({ value, unit }: Figure): string =>
    show(
      bothRuns((run) => value(results, run)),
      ` ${unit}`,
    )
  const peak = ({ contestants, unit }: Figure): string =>
    unit === 'ms' && contestants.length === 1 ? formatNumber(results(contestants[0], 'peak')) : '–'

  const [above, below] = 'faster' in target ? [theirs, ours] : [ours, theirs]
  const ratios = bothRuns((run) => above.value(results, run) / below.value(results, run))
  const [metFirst, metWarm] = ratios.map((ratio) =>
    'faster' in target ? ratio >= target.faster : ratio <= target.within,
  )
  const verdict = metFirst ? 'met' : metWarm ? 'met when warm' : 'missed'
  return [
    work,
    figure(ours),
    against,
    figure(theirs),
    show(ratios, '×'),
    'faster' in target ? `${target.faster}× as fast` : `at most ${target.within}×`,
    Number.isFinite(ratios[0]) ? verdict : '–',
    `${peak(ours)} / ${peak(theirs)}`,
  ]
}

const filter = process.argv.slice(2).join(' ').toLowerCase()
if (Object.hasOwn(OWN_TABLES, filter)) {
  console.log(await OWN_TABLES[filter]())
  process.exit()
}
const isWanted = (work: string): boolean => work.toLowerCase().includes(filter)
const chosen = [...rows, ...searches(), ...(await tables(isWanted))].filter(({ work }) =>
  isWanted(work),
)
if (chosen.length === 0) {
  console.error(
    `No row has "${filter}" in it. The rows are:\n${rows.map(({ work }) => work).join('\n')}`,
  )
  process.exit(1)
}
if (!hasBgolly) console.log('bgolly is not on the PATH, so Lifeboard runs alone and unchecked.\n')
if (!hasGollyPatterns)
  console.log(`${GOLLY_PATTERNS} is missing, and so are its rows. Set GOLLY_PATTERNS.\n`)
if (!GOLLY_5) console.log('GOLLY_5 is not set, so the rows that race Golly 5 are missing.\n')
if (!APGLUXE) console.log('APGLUXE is not set, so the rows that race apgluxe are missing.\n')

const contestants = chosen.flatMap(({ ours, theirs }) => [
  ...ours.contestants,
  ...theirs.contestants,
])
const results = await measureAll([...new Set(contestants)])
const heading = ['Work', 'Ours', 'Against', 'Theirs', 'Ratio', 'Target', 'Result', 'Peak MiB']
console.log(`${cpus()[0]?.model}, Node ${process.versions.node}. Warm figures are in brackets.\n`)
console.log(
  markdownTable(
    heading,
    chosen.map((row) => describe(row, results)),
  ),
)
if (!filter) for (const table of Object.values(OWN_TABLES)) console.log(`\n${await table()}`)
