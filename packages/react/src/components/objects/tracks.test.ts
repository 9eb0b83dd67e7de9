import { createUniverse } from '@engine/index'
import { finish, unwrapPattern } from '@engine/pattern'
import { expect, test } from 'vitest'
import { rle } from '../../../test/boards'
import { settledObjects } from '../../runner/objectJobs'
import { boxAt } from './sighting'
import { afterFinding, CALM_GENERATIONS } from './tracks'

const EVERYWHERE = { x: -300, y: -300, width: 600, height: 600 }
const objectsOf = (universe, region = EVERYWHERE) =>
  finish(settledObjects(unwrapPattern(universe.toPattern()), region, CALM_GENERATIONS))

/** The tracks after each of some findings, which come so many generations apart. */
function follow(options, strides, lag = 0) {
  const universe = createUniverse(options)
  let tracks = []
  return strides.map((stride) => {
    universe.step(stride)
    const { generation, grid = null } = universe.toPattern()
    const finding = { objects: objectsOf(universe), generation }
    return (tracks = afterFinding(tracks, finding, { generation: generation + lag, grid }))
  })
}

test.each([
  ['glider', ''],
  ['glider', ':T20,14'],
  ['glider', ':K20*,14'],
  ['lwss', ':T31,20'],
  ['pentadecathlon', ''],
  ['pulsar', ''],
])('a %s%s keeps one track through every phase', (id, grid) => {
  const pattern = `x = 0, y = 0, rule = B3/S23${grid}\n${rle(id)}`
  const findings = follow({ pattern }, [0, ...Array(15).fill(13)])
  const ids = findings.map((tracks) => tracks.map(({ sighting }) => sighting.id))
  expect(ids).toEqual(ids.map(() => [ids[0][0]]))
})

test('a spaceship is carried on from where it was seen, and round a torus', () => {
  const sighting = {
    object: { bounds: { x: 5, y: 5, width: 3, height: 3 }, period: 4, dx: 1, dy: -1 },
    generation: 100,
  }
  expect(boxAt(sighting, 102, null)).toMatchObject({ x: 5.5, y: 4.5 })
  const torus = { topology: 'torus', columns: 20, rows: 20 }
  expect(boxAt(sighting, 140, torus)).toMatchObject({ x: 15, y: 15 })
})

test('a running board names an object at its second finding', () => {
  const findings = follow({ pattern: rle('block') }, [0, 5], 3)
  expect(findings.map(([{ named }]) => named)).toEqual([false, true])
})

test('a name stays when its end is foreseen, and goes before that end', () => {
  // The glider reaches the block after about 100 generations.
  const findings = follow({ pattern: 'bo$2bo$3o27$28b2o$28b2o!' }, [0, 60, 10])
  expect(findings.map((tracks) => tracks.length)).toEqual([2, 2, 0])
})

test('only objects near the region are found, and whole across a joined edge', () => {
  const universe = createUniverse({
    pattern:
      '#CXRLE Pos=-100,-100\nx = 200, y = 200, rule = B3/S23:T200,200\n5$o198bo$o198bo95$100b3o!',
  })
  const names = (x, y) => objectsOf(universe, { x, y, width: 20, height: 20 }).map((o) => o.name)
  expect([names(0, 0), names(180, 0), names(90, 90)]).toEqual([['Block'], ['Block'], ['Blinker']])
})
