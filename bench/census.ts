import { once, soups } from './contestants'
import { row, time, type Figure, type Row } from './figures'
import { soup, type Soups } from './soups'

const SOUPS = 10_000

/** Contestants on the same soups, each of which is run until it settles. */
function onSoups(count: number, side: number, torus = false): (timed: Soups['timed']) => Figure {
  const lifespans = once(() =>
    Array.from({ length: count }, (_, seed) => {
      const universe = soup(seed, side, torus)
      universe.settle(100_000)
      universe.dispose()
      return universe.generation
    }),
  )
  const name = `${count} of side ${side} on the ${torus ? 'torus' : 'plane'}`
  return (timed) =>
    time(soups(`${name} (${timed})`, () => ({ side, torus, lifespans: lifespans(), timed })))
}

/** Screenfuls of a running board, on which much has yet to settle. */
const onScreens = (timed: Soups['timed']): Figure =>
  time(
    soups(`100 screens (${timed})`, () => ({ side: 128, lifespans: Array(100).fill(300), timed })),
  )

export function censuses(): Row[] {
  const [torus, plane, small] = [onSoups(1, 1024, true), onSoups(1, 1024), onSoups(SOUPS, 16)]
  const [onTorus, stepping] = [torus('census'), small('stepping')]
  const larger = onSoups(1, 2048, true)('census')
  const tiny = onSoups(1000, 32, true)
  return [
    row('Census: 1024×1024 torus', onTorus, 'stepping it', torus('stepping'), { within: 1 }),
    row('Census: 1024×1024 plane', plane('census'), 'stepping it', plane('stepping'), {
      within: 1,
    }),
    row('Census: 2048×2048 torus', larger, 'our 1024×1024 torus', onTorus, { within: 4 }),
    row('Census: 10,000 soups of 16×16', small('census'), 'stepping them', stepping, { within: 1 }),
    row('Census: 1,000 tori of 32×32', tiny('census'), 'stepping them', tiny('stepping'), {
      within: 1,
    }),
    row(
      'findObjects: 100 running soups of 128×128',
      onScreens('objects'),
      'their census',
      onScreens('census'),
      { within: 1 },
    ),
    row('Settle and census: searching 10,000 soups', small('search'), 'stepping them', stepping, {
      within: 10,
    }),
  ]
}
