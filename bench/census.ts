import { once, soups, type Contestant } from './contestants'
import { row, time, type Row } from './figures'
import { soup, type Soups } from './soups'

const SOUPS = 10_000
const GENERATIONS = 10_000

const lifespans = once(() =>
  Array.from({ length: SOUPS }, (_, seed) => {
    const universe = soup(seed, 16)
    universe.settle(100_000)
    universe.dispose()
    return universe.generation
  }),
)

const small = (timed: Soups['timed']): Contestant =>
  soups(`Small soups (${timed})`, () => ({ side: 16, lifespans: lifespans(), timed }))

const large = (side: number, torus: boolean, timed: Soups['timed']): Contestant =>
  soups(`${side} ${torus ? 'torus' : 'plane'} (${timed})`, () => ({
    side,
    torus,
    lifespans: [GENERATIONS],
    timed,
  }))

export function censuses(): Row[] {
  const stepping = time(small('stepping'))
  const [torus, plane] = [true, false].map((torus) => time(large(1024, torus, 'census')))
  const against = 'stepping it'
  return [
    row('Census: 1024×1024 torus', torus, against, time(large(1024, true, 'stepping')), {
      within: 1,
    }),
    row('Census: 1024×1024 plane', plane, against, time(large(1024, false, 'stepping')), {
      within: 1,
    }),
    row(
      'Census: four times the cells',
      time(large(2048, true, 'census')),
      'our 1024×1024 torus',
      torus,
      { within: 4 },
    ),
    row('Census: 10,000 soups of 16×16', time(small('census')), 'stepping them', stepping, {
      within: 1,
    }),
    row(
      'Census and settle: searching 10,000 soups',
      time(small('search')),
      'stepping them',
      stepping,
      { within: 10 },
    ),
  ]
}
