import { parsePatternData } from '@engine/formats'
import { expect, test } from 'vitest'
import { placedScript, placeScript, scriptOf } from '../script/placed'
import { angleAt, cameraAt, annotationAtZoom, pauseAt, commentaryAt, speedAt } from './playback'

// The expected values were read from LifeViewer, running the same scripts.

function place(text, rle = 'x = 2, y = 2\n2o$2o!') {
  const start = parsePatternData(`#C [[ ${text} ]]\n${rle}`)
  return placedScript(placeScript({ start, gridFrom: 'pattern' }, scriptOf(start)!).start)!
}
const views = { opening: { x: 1, y: 1, zoom: 32 }, fitted: { x: 7, y: 7, zoom: 2 } }
const facts = { about: { name: '#G', comments: [] }, population: 4, rule: 'B3/S23' }
const camera = (placed, generation, seconds = 0) =>
  Object.values(cameraAt(placed, { generation, seconds }, views)).map((n) => +n.toFixed(2))
const commentary = (placed, generation, seconds = 0) =>
  commentaryAt(placed, { generation, seconds }, facts)

test.each([
  ['x = 20, y = 10\n2o$2o!', [1, 1]],
  ['x = 9, y = 5\n$bo3b3o$b3o2bo$2bo!', [4, 2]],
  ['#CXRLE Pos=10,6\nx = 2, y = 2\n2o$2o!', [1, 1]],
  ['x = 3, y = 2, rule = B3/S23:T21,14\n3o$2o!', [10, 7]],
  ['x = 20, y = 10\n2o18b$2o!', [10, 1]],
  ['x = 20, y = 10\n2o$2o8$!', [1, 5]],
  ['x = 0, y = 0\n6$10b2o$10b2o!', [6, 4]],
  ['#CXRLE Pos=1,1\nx = 2, y = 2\n2o$2o!', [1, 1]],
  ['#CXRLE Pos=-7,3\nx = 8, y = 8\n2$3b2o!', [2, 1]],
])('X 0 Y 0 is the middle of %j', (rle, middle) => {
  expect(camera(place('X 0 Y 0 ZOOM -4', rle), 0)).toEqual([...middle, 0.25])
})

test('on hexagons, the camera goes straight down the screen', () => {
  const placed = place('X 0 Y 10 TRACK 0 1', 'x = 2, y = 2, rule = B2/S34H\n2o$2o!')
  expect(camera(placed, 4)).toEqual([8, 15, 32])
})

test('a tour eases from waypoint to waypoint, with the caption and speed of the one ahead', () => {
  const tour = place(`ZOOM 10 X 0 Y 0 "Ready" T 60 X 100 ZOOM 40 "East" PAUSE 1 "South" Y 100
    T 120 GPS 30 X 0 LINEAR X T 150 X 100 "Again"`)
  const at = (...time: [number, number?]) => [
    ...camera(tour, ...time),
    commentary(tour, ...time).caption,
  ]
  expect(at(0)).toEqual([1, 1, 10, 'Ready'])
  expect(at(16)).toEqual([18.54, 1, 12.75, 'East'])
  expect(at(60, 16 / 60)).toEqual([101, 18.54, 40, 'South'])
  expect(at(68)).toEqual([87.67, 101, 40, undefined])
  expect(at(128)).toEqual([27.67, 101, 40, 'Again'])
  expect(at(999)).toEqual([101, 101, 40, 'Again'])
  expect([0, 60, 61].map((each) => pauseAt(tour.script, each))).toEqual([0, 1, 0])
  expect([59, 60, 999].map((each) => speedAt(tour.script, each))).toEqual([60, 30, 30])
})

test('the view turns the shorter way, and eases even where all else is linear', () => {
  const { script } = place('ANGLE 350 T 20 ANGLE 30 T 40 ANGLE 270 LINEAR ALL')
  const angles = [0, 5, 20, 25, 99].map((generation) => angleAt(script, { generation, seconds: 0 }))
  expect(angles).toEqual([350, 356.25, 30, 11.25, 270])
  expect(commentary(place('ANGLE 30', 'x = 1, y = 1, rule = B2/S34H\no!'), 0).scenery.angle).toBe(0)
})

test("#I and #J add the file's generation", () => {
  const placed = place('"#G #H #I #J"', '#CXRLE Gen=100\nx = 1, y = 1\no!')
  expect(commentary(placed, 7).caption).toBe('7 7 107 107')
})

test('AUTOFIT holds for one waypoint', () => {
  const tour = place('T 30 ZOOM 10 X 20 T 60 AUTOFIT T 90 X 5')
  expect([camera(tour, 60), camera(tour, 90)]).toEqual([
    [7, 7, 2],
    [6, 1, 10],
  ])
})

test.each([
  ['GPS 5', 5],
  ['GPS 10 STEP 4', 240],
  ['AUTOSTART', undefined],
])('%s runs at %s', (text, speed) => expect(speedAt(place(text).script, 0)).toBe(speed))

test('annotations move with the tracking camera unless they are fixed, and by their own track', () => {
  const placed = place(`TRACK 1/4 1/2 LABEL 0 0 10 "a" LABEL 0 0 10 FIXED "b"
    LABELTRACK 1 0 LABELT 2 99 0 LABEL 0 0 10 "c"`)
  expect(camera(placed, 8)).toEqual([3, 5, 32])
  expect(commentary(placed, 8).annotations.map(({ points }) => points[0])).toEqual([
    { x: 2, y: 4 },
    { x: 0, y: 0 },
    { x: 8, y: 4 },
  ])
})

test('an annotation fades at the ends of its time, and away from its zoom', () => {
  const placed = place('LABELT 4 12 3 LABEL 0 0 10 "#G #P ## #N"')
  const alphas = [3, 4, 6, 11, 12, 13].map((each) =>
    commentary(placed, each).annotations[0]?.alpha.toFixed(2),
  )
  expect(alphas).toEqual([undefined, '0.33', '1.00', '0.67', '0.33', undefined])
  const [annotation] = commentary(placed, 7).annotations
  expect(annotation.text).toBe('7 4 # #G')
  const opacities = [2, 3, 5, 20, 32, 40].map(
    (zoom) => +annotationAtZoom(annotation, zoom).opacity.toFixed(2),
  )
  expect(opacities).toEqual([0, 0.26, 1, 1, 0.32, 0])
  expect(annotationAtZoom(annotation, 20).size).toBe(36)
})
