import { LifeError } from '@engine/errors'
import { cellsOf, NO_CELLS, patternData } from '@engine/pattern'
import { ruleOf } from '@engine/rules'
import { describe, expect, test } from 'vitest'
import { parseScript } from './parse'
import { placedScript, placeScript } from './placed'
import { cameraAt, commentaryAt } from '../scriptPlayer/playback'
import { withoutScript } from './sections'

const life = ruleOf({})
const parse = (text, states = 2) =>
  parseScript([`[[ ${text} ]]`], ruleOf({ rule: states > 2 ? `/2/${states}` : undefined }))!
const ignoredIn = (text) => [...parse(text).ignored]
const pasted = (text) =>
  parse(text).pastes.map(({ tree }) => [...cellsOf(tree)].map(([x, y]) => `${x},${y}`).join(' '))

describe('finding a script', () => {
  test('spans lines and sections, and takes no wiki link', () => {
    const comments = [
      'See [[44P49]] and [[p67 loop]].',
      'So: [[ ZOOM',
      '4 ]] LOOP 9',
      '[[ STOP 7 ]]',
    ]
    expect(parseScript(comments, life)).toMatchObject({ stop: 7, waypoints: [{ zoom: 4 }] })
    expect(parseScript(comments, life)).not.toHaveProperty('loop')
    expect(parseScript(comments.slice(0, 1), life)).toBeUndefined()
    expect(withoutScript(comments)).toEqual([comments[0], 'So: LOOP 9'])
  })

  test('keeps brackets and commands inside a quotation', () => {
    const text = '[[ "use ]] or ZOOM 3\\nhere" ]]'
    expect(parseScript([text], life)!.waypoints[0].caption).toBe('use ]] or ZOOM 3\nhere')
    expect(withoutScript(['One', '', text, 'Two'])).toEqual(['One', '', 'Two'])
  })

  test("skips the host's business without a word", () => {
    const text =
      'WIDTH 600 LAYERS 3 DEPTH .5 STARS OFF TITLE "A title" THUMBSIZE 2 NOGUI SHOWTIMING'
    expect(parse(text)).toBeUndefined()
    expect(parse(`${text} X 1`)).toMatchObject({ ignored: new Set(), waypoints: [{ x: 1 }] })
    expect(parse(`${text} X 1`).waypoints[0].caption).toBeUndefined()
  })

  test('stops at 10,000 commands', () => {
    expect(parse('X 1 '.repeat(10_000)).ignored.size).toBe(0)
    expect(() => parse('X 1 '.repeat(10_001))).toThrow(/limit of 10,000 commands/)
  })
})

test.each([
  ['TILT 3 SNOW OFF KILLGLIDERS ZOOM 2', ['TILT', 'SNOW', 'KILLGLIDERS']],
  [
    'THEME Plaid ANGLE 400 TRACKBOX 0 0 1 0',
    ['THEME as written', 'ANGLE as written', 'TRACKBOX as written'],
  ],
  ['COLOR ALIVE var(--x) COLOR DEAD red;top:0', ['COLOR as written']],
  ['RLE r b2o$2o$bo! PASTE r[99999]', ['PASTE as written']],
  ['RECIPE r 0', ['RECIPE as written']],
  ['ZOOM 0 X left GPS', ['ZOOM as written', 'X as written', 'GPS as written']],
  ['COLOR SNOW RED COLOUR LABEL url(x)', ['COLOR SNOW', 'COLOUR as written']],
  ['T 9 T 3', ['T as written']],
  ['T 9 TRACK 1 0', ['TRACK in a tour']],
  ['LABEL 0 0 "no zoom" POLYLINE 0 0 1 8', ['LABEL as written', 'POLYLINE as written']],
  ['"#G is ##F, #E"', ['#E']],
  ['"open', ['an unclosed quotation']],
  ['constructor', ['constructor']],
  ['PASTE unnamed 1 1', ['PASTE as written']],
  ['PASTE 99999999o!', ['PASTE as written']],
  ['PASTEMODE 16 PASTE o!', ['PASTEMODE as written', 'PASTE as written']],
  ['PASTET 3 salvo PASTE o!', ['PASTET as written', 'PASTE as written']],
])('names what it cannot play in %s', (text, names) => {
  expect(ignoredIn(text)).toEqual(names)
  expect(parse(text)).toMatchObject({ pastes: [], annotations: [] })
})

test('pastes only the states that the rule has', () => {
  expect(parse('PASTE ABC!', 4).pastes[0].tree.population).toBe(3)
  expect(parse('PASTE ABC!', 3)).toMatchObject({
    pastes: [],
    ignored: new Set(['PASTE as written']),
  })
  expect(pasted('PASTE ABC!')).toEqual(['0,0 2,0'])
  expect(ignoredIn('PASTE ABC!')).toEqual(['marks among pasted cells'])
})

test('names the colours of dead cells where they cannot be shown', () => {
  expect([...parse('HISTORYSTATES 9', 4).ignored]).toEqual(['the colours of dead cells'])
  expect([...parse('HISTORYSTATES 0 COLOR DEAD Red', 4).ignored]).toEqual([])
})

// LifeViewer loops at these generations.
test.each([
  ['TRACKLOOP 4 1/4 1/4', 40],
  ['TRACKLOOP 4 1/4 1/4 LOOP 7', 40],
  ['TRACKLOOP 4 1/4 1/4 GRIDMAJOR 3', 12],
  ['GRIDMAJOR 0 TRACKLOOP 4 1/4 1/4', 4],
  ['TRACKLOOP 4 1/4 1/4 THEME MCell', 20],
  ['TRACKLOOP 1 1 0', 10],
])('%s loops at %i', (text, loop) =>
  expect(parse(text)).toMatchObject({ loop, ignored: new Set() }),
)

test('keeps points of interest out of the tour', () => {
  expect(parse('X 1 POI X 50 "There"').waypoints).toEqual([
    { generation: 0, seconds: 0, linear: {}, x: 1 },
  ])
})

test('gives each annotation the settings that stand before it', () => {
  const { annotations } = parse(`COLOR LABEL Gold LABELSIZE 30 FIXED LABEL 1 2 -4 FIXED "a"
    ARROWSIZE 3 1/2 ARROWALPHA .5 ARROWT 2 9 1 ARROWTRACK -1/4 0 ARROW 0 0 5 5 8
    COLOR POLY 1 2 3 POLYFILL 0 0 1 0 1 1 2 COLOR LABEL #00FF00 LABEL 0 0 1 "b"`)
  expect(annotations).toMatchObject([
    { kind: 'label', color: 'gold', size: 30, fixedSize: true, fixed: true, zoom: 0.25 },
    { kind: 'arrow', size: 3, head: 0.5, alpha: 0.5, from: 2, to: 9, velocity: { x: -0.25 } },
    { kind: 'fill', color: 'rgb(1 2 3)', alpha: 1, points: [{}, {}, { x: 1, y: 1 }], zoom: 2 },
    { text: 'b', color: '#00ff00', size: 30, fixed: false },
  ])
})

// These cells are the ones that LifeViewer shows.
test.each([
  ['PASTE a 10 20 FLIP', '10,19 8,20 9,20 10,20'],
  ['PASTE a 10 20 FLIPX', '8,20 9,20 10,20 10,21'],
  ['PASTE a 10 20 FLIPY', '10,19 10,20 11,20 12,20'],
  ['PASTE a 10 20 SWAPXY', '10,20 11,20 10,21 10,22'],
  ['PASTE a 10 20 SWAPXYFLIP', '10,18 10,19 9,20 10,20'],
  ['PASTE a 10 20 RCW', '9,20 10,20 10,21 10,22'],
  ['PASTE a 10 20 RCCW', '10,18 10,19 10,20 11,20'],
  ['PASTE a RCCW', '0,0 1,0 2,0 0,1'],
  ['RLE d 3o$o! 5 1 RCW PASTE d 40 40 RCW', '39,44 37,45 38,45 39,45'],
  ['PASTE $b3o$ bo! 10 20', '11,21 12,21 13,21 11,22'],
  ['PASTE 2o 40 40', '40,40 41,40'],
  ['PASTE 2o! 5', '5,0 6,0'],
  ['PASTE a 5 RCW', '4,0 5,0 5,1 5,2'],
  ['RLE b 2o! 5 PASTE b', '5,0 6,0'],
  ['RLE g 2$3bo$4bo$2b3o! PASTE g[1] 10 10', '12,13 14,13 13,14 14,14 13,15'],
  ['RLE g 2$3bo$4bo$2b3o! PASTE g[5] 10 10 RCW', '6,13 4,14 5,14 5,15 6,15'],
  ['RLE g 2$3bo$4bo$2b3o! 3 3 FLIPX PASTE g[4] 10 10', '9,16 8,17 8,18 9,18 10,18'],
])('%s', (text, cells) => expect(pasted(`RLE a 3o$o! ${text}`)).toEqual([cells]))

test('any words give a script that can be shown, or a LifeError', () => {
  // Each ? stands for a number, and any word may be spoilt.
  const forms =
    `AUTOSTART, GPS ?, STEP ?, LOOP ?, STOP ?, ZOOM ?, X ?, Y ?, XOFFSET ?, AUTOFIT, TRACK ? ?,
    TRACKLOOP ? ? ?, T ?, PAUSE ?, LINEAR ALL, "#G", LABEL ? ? ? "hi", LABELT ? ? ?, LABELTRACK ? ?,
    ARROW ? ? ? ? ?, ARROWSIZE ? ?, POLYFILL ? ? ? ? ? ? ?, POLYALPHA ?, COLOR POLY ? ? ?, POI, TITLE "t",
    RLE a 2o$o! ? ? RCW, PASTE a ? ? FLIP, PASTE 3o! ? ?, PASTET ? ?, PASTET EVERY ? ? ?, PASTEDELTA ? ?,
    PASTEMODE XOR, PASTEMODE COPY, ANGLE ?, TRACKBOX ? ? ? ?, RECIPE r ? ?, PASTET ? r, PASTE a[1] ? XT ? ?`.split(
      /,\s+/,
    )
  const figures = '0 0 1 1 2 3 8 40 -4 1/4 .5 1099511627776'.split(' ')
  const junk = '1/0 0/0 1e9 - OFF FIXED 9999999$o " "open ]] [[ __proto__ '.split(' ')
  let seed = 14
  const below = (limit) => (seed = (seed * 48271) % 0x7fffffff) % limit
  const any = (words) => words[below(words.length)]
  const spoil = (word) => (below(30) ? (word === '?' ? any(figures) : word) : any(junk))
  const view = { x: 0, y: 0, zoom: 8 }
  const facts = { about: { comments: [] }, population: 0, rule: 'B3/S23' }
  const seen = { annotations: 0, cells: 0, tours: 0 }
  for (let round = 0; round < 400; round++) {
    const comments = Array.from({ length: 20 }, () => any(forms).replace(/\S+/g, spoil))
    const start = patternData(NO_CELLS, { comments: ['[[', ...comments, ']]'] })
    try {
      const script = parseScript(start.comments, life)
      if (!script) continue
      const run = placeScript({ start, gridFrom: 'pattern' }, script).start
      const placed = placedScript(run)!
      const time = { generation: below(50) / 4, seconds: 0 }
      const { annotations } = commentaryAt(placed, time, facts)
      const camera = cameraAt(placed, time, { opening: view, fitted: view })
      const numbers = [
        ...Object.values(camera),
        ...annotations.flatMap(({ alpha, points }) => [alpha, ...points.flatMap(Object.values)]),
      ]
      expect(numbers.every(Number.isFinite) && camera.zoom > 0, comments.join(' ')).toBe(true)
      seen.annotations += annotations.length
      seen.cells += run.tree.population
      seen.tours += script.waypoints.length - 1
    } catch (error) {
      if (!(error instanceof LifeError)) throw error
    }
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(100)
})
