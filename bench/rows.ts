import { bgolly, lifeboard, written, type Contestant, type Options, type Work } from './contestants'
import { bestTime, meanTime, memory, memoryAboveNode, time, row, type Row } from './figures'
import { censuses } from './census'
import { largerThanLife } from './families'
import { boardJumps } from './jumps'
import { reading } from './reading'
import { DIRECT_TIMEOUT_MS, golly, soup } from './works'

/** Ours, held to the population that bgolly gets. */
const checked = (work: Work, options: Options = {}): Contestant =>
  lifeboard(work, { ...options, expected: bgolly(work, 'QuickLife').population })

function finiteBoards(): Row[] {
  const [life, ...others] = [
    [1024, 1024, 1000, 7.5],
    [4096, 4096, 100, 6],
    [1000, 750, 1000, 7],
    [997, 1009, 1000, 7],
  ].map(([width, height, generations, faster]) => {
    const work = soup('torus', width, height, generations)
    const rival = bgolly(soup('plane', width, height, generations), 'QuickLife')
    const expected = bgolly(work, 'QuickLife').population
    return { work, rival, faster, expected, ours: lifeboard(work, { expected }) }
  })
  const plain = lifeboard(life.work, { plain: true, expected: life.expected })
  const bytes = lifeboard(life.work, { through: 'bytes', expected: life.expected })
  const rules = ['B36/S23', 'B3678/S34678'].map((rule) => soup('torus', 1024, 1024, 1000, rule))
  const larger = Object.entries({
    cells: lifeboard(soup('torus', 2560, 4096, 1000)),
    generations: lifeboard(soup('torus', 1024, 1024, 10_000)),
  })
  return [
    ...[life, ...others].map(({ work, ours, rival, faster }) =>
      row(work.name, time(ours), 'QuickLife, unbounded', time(rival), { faster }),
    ),
    ...rules.map((work) =>
      row(work.name, time(checked(work)), 'our B3/S23', time(life.ours), { within: 1.5 }),
    ),
    row('1024×1024 torus, no WebAssembly', time(plain), 'a byte a cell', time(bytes), {
      faster: 30,
    }),
    ...larger.flatMap(([what, ours]) => [
      row(`Ten times the ${what}`, time(ours), 'our 1024×1024 torus', time(life.ours), {
        within: 10,
      }),
      row(
        `Ten times the ${what}: memory`,
        memoryAboveNode(ours),
        'our 1024×1024 torus',
        memoryAboveNode(life.ours),
        { within: 10 },
      ),
    ]),
  ]
}

function plane(): Row[] {
  const race = (work: Work, against: string, faster: number, options: Options = {}): Row => {
    const rival = bgolly(work, against)
    const ours = lifeboard(work, { ...options, expected: rival.population })
    return row(work.name, time(ours), against, time(rival), { faster })
  }
  const acorn = written(
    'Acorn, 5206 generations, direct',
    5206,
    () => 'x = 7, y = 3\nbo$3bo$2o2b3o!\n',
  )
  const rabbits = written(
    'Rabbits, 17331 generations, direct',
    17_331,
    () => 'x = 7, y = 3\no3b3o$3o2bo$bo!\n',
  )
  return [
    race(soup('plane', 1024, 1024, 1000), 'QuickLife', 3),
    race(acorn, 'QuickLife', 1.5, { algorithm: 'direct' }),
    race(rabbits, 'QuickLife', 1.5, { algorithm: 'direct' }),
    race(soup('plane', 1024, 1024, 1000, 'B3/S2-i34q'), 'QuickLife', 2),
    race(soup('plane', 256, 256, 256, '/2/3'), 'Generations', 1),
  ]
}

function longJumps(): Row[] {
  const works = [
    ...golly('lidka-predecessor', 2 ** 15),
    ...golly('Turing-Machine-3-state', 2 ** 20),
    ...golly('metapixel-galaxy', 2 ** 20),
    ...golly('catacryst', 2 ** 18),
    { ...soup('plane', 256, 256, 2 ** 13), name: '256×256 soup, 2^13' },
  ]
  const jumps = works.map((work) => {
    const rival = bgolly(work, 'HashLife')
    const expected = rival.population
    return {
      name: work.name,
      rival,
      hashlife: lifeboard(work, { algorithm: 'hashlife', expected }),
      direct: lifeboard(work, { algorithm: 'direct', expected, timeout: DIRECT_TIMEOUT_MS }),
      auto: lifeboard(work, { expected }),
    }
  })
  const [ours, theirs] = (['hashlife', 'rival'] as const).map((side) =>
    meanTime(jumps.map((jump) => jump[side])),
  )
  return [
    ...jumps.map(({ name, hashlife, rival }) =>
      row(`HashLife: ${name}`, time(hashlife), 'HashLife', time(rival), { faster: 2.5 }),
    ),
    row(`HashLife: geometric mean of ${jumps.length}`, ours, 'HashLife', theirs, { faster: 4.5 }),
    ...jumps.map(({ name, hashlife, rival }) =>
      row(`HashLife memory: ${name}`, memoryAboveNode(hashlife), 'HashLife', memory(rival), {
        within: 1.5,
      }),
    ),
    ...jumps.map(({ name, auto, hashlife, direct }) =>
      row(`Auto: ${name}`, time(auto), 'our better algorithm', bestTime([hashlife, direct]), {
        within: 1.5,
      }),
    ),
  ]
}

export const rows: Row[] = [
  ...finiteBoards(),
  ...plane(),
  ...longJumps(),
  ...boardJumps(),
  ...largerThanLife(),
  ...censuses(),
  ...reading(),
]
