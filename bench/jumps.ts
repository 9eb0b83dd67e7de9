import { lifeboard, once, type Work } from './contestants'
import { atLeast, bestTime, row, time, type Row } from './figures'
import { DIRECT_TIMEOUT_MS, golly, soup } from './works'

/** Nobody minds a jump of twice this long. */
const INSTANT_MS = 200

/** `goTo` on a board with default options. */
function onBoard(work: Work): Row {
  const [direct, hashlife] = [
    lifeboard(work, { algorithm: 'direct', timeout: DIRECT_TIMEOUT_MS }),
    lifeboard(work, { algorithm: 'hashlife' }),
  ]
  const expected = once(async () => (await hashlife.measure())?.population)
  return row(
    `Board: ${work.name}`,
    time(lifeboard(work, { through: 'board', expected })),
    `our better algorithm, or ${INSTANT_MS} ms`,
    atLeast(INSTANT_MS, bestTime([direct, hashlife])),
    { within: 2 },
  )
}

function watching(work: Work, algorithm: 'direct' | 'hashlife'): Row {
  return row(
    `Watching for repeats: ${work.name}, ${algorithm}`,
    time(lifeboard(work, { algorithm, through: 'watcher' })),
    'not watching',
    time(lifeboard(work, { algorithm })),
    { within: 1.2 },
  )
}

export const boardJumps = (): Row[] => [
  ...[
    ...golly('breeder', 1000, 10_000, 1e6),
    ...golly('spacefiller', 6000),
    ...golly('Turing-Machine-3-state', 10_000, 1e6),
    ...golly('metapixel-galaxy', 1e6),
    ...[1000, 10_000, 1e6].map((generations) => soup('plane', 2048, 2048, generations)),
    soup('torus', 2048, 2048, 10_000),
  ].map(onBoard),
  watching(soup('torus', 1024, 1024, 5000), 'direct'),
  watching(soup('plane', 1024, 1024, 1000), 'direct'),
  ...golly('breeder', 5000).map((work) => watching(work, 'direct')),
  ...golly('metapixel-galaxy', 1e6).map((work) => watching(work, 'hashlife')),
]
